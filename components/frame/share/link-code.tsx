import type { VNode } from "preact";
import { fitsQrCode, isDenseQrCode, QrCode } from "#ui/qr-code.tsx";
import { t } from "#words/message.ts";
import { linkTo, type Shared } from "./snippets.ts";

/** A link as a QR code. `tooLong` is said in its place if it fits none. */
export function LinkCode({ shared, tooLong }: { shared: Shared; tooLong: string }): VNode {
  const link = linkTo(shared);
  if (!fitsQrCode(link)) return <p class="share-warning">{tooLong}</p>;
  return (
    <>
      {isDenseQrCode(link) && (
        <p class="share-warning">
          {t(
            "This code is so dense that it may not scan. Try it first, or share the link or the file.",
          )}
        </p>
      )}
      <QrCode address={link} label={t("QR code that opens {title}", { title: shared.title })} />
    </>
  );
}
