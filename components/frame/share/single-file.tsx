import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Definition } from "#runtime/definition.ts";
import { Button } from "#ui/button.tsx";
import { download } from "#ui/download.ts";
import { Loading } from "#ui/loading.tsx";
import { t } from "#words/message.ts";
import { elementMarkup, type Shared } from "./snippets.ts";

export function SingleFile({
  shared,
  definition,
}: {
  shared: Shared;
  definition: Definition;
}): VNode {
  const [status, setStatus] = useState<"idle" | "packing" | "failed">("idle");
  const { name, title, state } = shared;

  async function save(): Promise<void> {
    setStatus("packing");
    try {
      const { packPage } = await import("./pack-page.ts");
      const names = [name, ...((await definition.holds?.(state)) ?? [])];
      const page = await packPage({
        title,
        names,
        markup: elementMarkup(shared),
        theme: state.theme,
      });
      download(`oddswap-${name}.html`, "text/html", [page]);
      setStatus("idle");
    } catch {
      setStatus("failed");
    }
  }

  return (
    <>
      <p>
        {t("One file with this widget in it. It runs from a memory stick, with no connection.")}
      </p>
      <div class="row">
        <Button
          class="primary"
          icon="download"
          disabled={status === "packing"}
          onClick={() => void save()}
        >
          {t("Download")}
        </Button>
      </div>
      {status === "failed" && <Loading retry={() => void save()} />}
    </>
  );
}
