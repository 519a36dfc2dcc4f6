import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useReach } from "#frame/share/reach.ts";
import { pageLink, withLanguage, writeQuery } from "#runtime/links.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { t } from "#words/message.ts";

const loadDialog = (): Promise<typeof import("./dialog.tsx")> => import("./dialog.tsx");

/** A ready-made lesson's address for pupils, and every other way to give it out. */
export function GiveView({ value }: { value: Record<"source" | "route", string> }): VNode {
  const { site } = useReach();
  const [isOpen, setOpen] = useState(false);
  const [sendTo, setSendTo] = useState("");
  const { module, retry } = useLazy(loadDialog, isOpen);
  const settings = { ...(sendTo && { "send-to": sendTo }) };
  return (
    <div class="row controls">
      {value.route && site.startsWith("http") && (
        <p style={{ flex: "1 1 14em", overflowWrap: "anywhere" }}>
          <span class="label">{t("The pupils’ address")}</span>
          <br />
          {pageLink(site, value.route) + writeQuery(withLanguage(settings))}
        </p>
      )}
      <Button icon="share" onClick={() => setOpen(true)}>
        {t("Link, QR code or file")}
      </Button>
      {isOpen && retry && <Loading retry={retry} />}
      {isOpen && module && (
        <module.PlanDialog
          state={{ source: value.source, ...settings }}
          onSendTo={setSendTo}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
