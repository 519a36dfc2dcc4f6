import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { download } from "#ui/download.ts";
import { Loading } from "#ui/loading.tsx";
import { Choice } from "#ui/options.tsx";
import { fitsQrCode, QrCode } from "#ui/qr-code.tsx";
import { CopyBox } from "./copy-box.tsx";
import css from "./share.css?inline";
import { iframeSnippet, linkTo, reachWarning, scriptSnippet, type Shared } from "./snippets.ts";

const WAYS = [
  ["iframe", "Iframe"],
  ["link", "Link"],
  ["qr", "QR code"],
  ["script", "Script"],
  ["file", "Single file"],
] as const;

/** Room for a verdict to grow, or for a narrower column than the teacher's. */
const SPARE_HEIGHT = 60;

function SingleFile({ shared }: { shared: Shared }): VNode {
  const [status, setStatus] = useState<"idle" | "packing" | "failed">("idle");

  async function save(): Promise<void> {
    setStatus("packing");
    try {
      const { singleFile } = await import("./single-file.ts");
      download(`oddswap-${shared.name}.html`, "text/html", [await singleFile(shared)]);
      setStatus("idle");
    } catch {
      setStatus("failed");
    }
  }

  return (
    <>
      <p>One file with this widget in it. It runs from a memory stick, with no connection.</p>
      <div class="row">
        <Button
          class="primary"
          icon="download"
          disabled={status === "packing"}
          onClick={() => void save()}
        >
          Download
        </Button>
      </div>
      {status === "failed" && <Loading retry={() => void save()} />}
    </>
  );
}

/** The five ways to take a widget away. `height` is how tall it is now, in pixels. */
export function SharePanel({ shared, height }: { shared: Shared; height: number }): VNode {
  useStyles(css);
  const [way, setWay] = useState<(typeof WAYS)[number][0]>("iframe");
  const link = linkTo(shared);
  const warning = way !== "file" && shared.site.includes(":") && reachWarning(shared.site);

  return (
    <div class="column">
      <Choice label="How to share" options={WAYS} value={way} onChange={setWay} />
      {way === "iframe" && (
        <CopyBox
          label="Paste this into the HTML of your lesson"
          text={iframeSnippet(shared, Math.ceil((height + SPARE_HEIGHT) / 20) * 20)}
        />
      )}
      {way === "link" && <CopyBox label="A link to the widget as it is now" text={link} />}
      {way === "script" && (
        <CopyBox label="Paste this into a page that allows scripts" text={scriptSnippet(shared)} />
      )}
      {way === "qr" &&
        (fitsQrCode(link) ? (
          <QrCode address={link} label={`QR code that opens ${shared.title}`} />
        ) : (
          <p class="fault">This state is too long for a QR code. Share the link or the file.</p>
        ))}
      {way === "file" && <SingleFile shared={shared} />}
      {warning && <p class="share-warning">{warning}</p>}
    </div>
  );
}
