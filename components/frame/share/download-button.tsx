import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "#readers/text/input-error.ts";
import { Button } from "#ui/button.tsx";
import { download } from "#ui/download.ts";
import { Loading } from "#ui/loading.tsx";
import { say } from "#words/message.ts";

interface DownloadProps {
  name: string;
  type: string;
  make(): Promise<BlobPart>;
  secondary?: boolean;
  children: ComponentChildren;
}

/** Makes a file whose code has yet to be fetched, and saves it or says why it could not. */
export function DownloadButton({ name, type, make, secondary, children }: DownloadProps): VNode {
  const [status, setStatus] = useState<"idle" | "packing" | "failed" | InputError>("idle");

  async function save(): Promise<void> {
    setStatus("packing");
    try {
      download(name, type, [await make()]);
      setStatus("idle");
    } catch (error) {
      setStatus(error instanceof InputError ? error : "failed");
    }
  }

  return (
    <>
      <Button
        class={secondary ? undefined : "primary"}
        icon="download"
        disabled={status === "packing"}
        onClick={() => void save()}
      >
        {children}
      </Button>
      {status === "failed" && <Loading retry={() => void save()} />}
      {status instanceof InputError && (
        <p class="fault" role="alert">
          {say(status.words)}
        </p>
      )}
    </>
  );
}
