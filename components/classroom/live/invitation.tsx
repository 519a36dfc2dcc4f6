import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { isLoopback } from "#runtime/links.ts";
import { bestSite, chooseSite } from "#runtime/rooms.ts";
import { useStyles } from "#runtime/styles.ts";
import { Select } from "#ui/options.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import css from "./invitation.css?inline";

/** How to join. `sites` are the server's own addresses, for a teacher who has come by loopback. */
export function Invitation({ code, sites }: { code: string; sites: readonly string[] }): VNode {
  useStyles(css);
  const own = useWidget().stage.site;
  const choices = isLoopback(own) ? sites : [own];
  const [chosen, choose] = useState<string>();
  const site = chosen ?? bestSite(choices) ?? own;
  const short = (address: string): string => address.replace(/^http:\/\//, "");
  return (
    <div class="live-invitation">
      <QrCode address={site + code} label={t("QR code that joins the class")} />
      <div>
        <p class="label">{t("To join, go to")}</p>
        <p class="live-address" translate={false}>
          <span>{short(site)}</span>
          <b>{code}</b>
        </p>
        {choices.length > 1 && (
          <Select
            label={t("If they cannot reach it, try another address")}
            options={choices.map((address) => [address, short(address)])}
            value={site}
            onChange={(address) => {
              chooseSite(address);
              choose(address);
            }}
          />
        )}
        {choices.length === 0 && (
          <p class="note">
            {rich(
              "Only this computer can join. To let a class in, connect it to their network and start the server with <code>--host 0.0.0.0</code>.",
            )}
          </p>
        )}
      </div>
    </div>
  );
}
