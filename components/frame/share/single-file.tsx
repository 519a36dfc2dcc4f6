import type { VNode } from "preact";
import { t } from "#words/message.ts";
import { DownloadButton } from "./download-button.tsx";
import type { Shared } from "./snippets.ts";

export function SingleFile({ shared }: { shared: Shared }): VNode {
  const make = async (): Promise<string> => (await import("./pack-page.ts")).packPage(shared);
  return (
    <>
      <p>
        {t("One file with this widget in it. It runs from a memory stick, with no connection.")}
      </p>
      <div class="row">
        <DownloadButton name={`oddswap-${shared.name}.html`} type="text/html" make={make}>
          {t("Download")}
        </DownloadButton>
      </div>
    </>
  );
}
