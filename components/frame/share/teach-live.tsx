import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { toolLink } from "#runtime/links.ts";
import { askServer } from "#runtime/rooms.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { Opener } from "./ways.tsx";

export function NoRooms(): VNode {
  return (
    <p class="note">
      {rich(
        "To teach it live, save the lesson and run <code>oddswap live FILE</code> on your laptop.",
      )}
    </p>
  );
}

/** The way to a live class, or on a site that has no rooms, a line on how to get one. */
export function TeachLive({ source }: { source: string }): VNode | null {
  const { site } = useWidget().stage;
  const [has, setHas] = useState<boolean>();
  useLayoutEffect(() => void askServer(site).then((own) => setHas(Boolean(own))), []);
  if (!has) return has === false ? <NoRooms /> : null;
  return (
    <div class="row">
      <Opener href={toolLink(site, "report/", { teach: source })}>{t("Teach it live")}</Opener>
      <span class="note">
        {t("Pupils join with a short code, and you see their work as they do it.")}
      </span>
    </div>
  );
}
