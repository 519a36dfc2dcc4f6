import { useLayoutEffect, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { isLoopback } from "#runtime/links.ts";
import { askServer, bestSite } from "#runtime/rooms.ts";
import { t } from "#words/message.ts";

/** Every link and QR code that is made for pupils starts from this. */
export interface Reach {
  readonly site: string;
  /** Whether it is on a disk, which no camera can lead to. */
  readonly isFile: boolean;
  /** What limits where and when it opens. */
  readonly warning?: string;
}

/** Why an address on this site would not work on a pupil's device, if it would not. */
export function reachWarning(site: string): string | undefined {
  const { protocol, hostname } = new URL(site);
  if (protocol === "file:") {
    return t(
      "This points to a file on your computer, which nobody else can open. Put the notebook on a web server first, or hand out the offline file.",
    );
  }
  if (!isLoopback(site)) return undefined;
  return t(
    "This points to localhost ({hostname}), so it works only on this computer. For a class on your network, start Odd Swap with --host 0.0.0.0. Otherwise put it on a web server.",
    { hostname },
  );
}

/** The site as pupils reach it. A teacher who has come by loopback gets their laptop's address on its network. */
export function useReach(): Reach {
  const { site, still } = useWidget().stage;
  const [laptop, setLaptop] = useState<string>();
  useLayoutEffect(() => {
    if (isLoopback(site)) void askServer(site).then((all) => all && setLaptop(bestSite(all)));
  }, []);
  const warning = laptop
    ? t(
        "This points to your computer, so it works on this network, while Odd Swap is running here.",
      )
    : still
      ? undefined
      : reachWarning(site);
  return { site: laptop ?? site, isFile: site.startsWith("file:"), warning };
}
