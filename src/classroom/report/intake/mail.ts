import { parsed, textOfMarkup } from "./documents.ts";

const HEADERS = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
/** Without one of these, nothing in a message is encoded, and it is read as the text that it is. */
const MIME = /^(?:mime-version|content-type|content-transfer-encoding|received|message-id):/im;
/** The line that starts each message of a mailbox: `From`, an address, and a date. */
const POSTMARK = /^From \S* .*\d:\d\d.*\r?\n/;

export interface Letter {
  /** Its sender and subject. */
  readonly name: string;
  readonly text: string;
  /** One that `isDecoration` is part of the message's look, such as a logo. */
  readonly attachments: readonly { name: string; bytes: Uint8Array; isDecoration: boolean }[];
}

/** `start` is the first few thousand characters of a file. */
export function isMail(start: string): boolean {
  return MIME.test(HEADERS.exec(start)?.[0] ?? "");
}

export function isMailbox(start: string): boolean {
  return POSTMARK.test(start);
}

/**
 * A mailbox is only its messages, end to end. No library splits one in a browser: mbox-reader,
 * node-mbox, mbox-parser and mbox-stream all need Node's streams.
 */
export function* messagesIn(mailbox: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  for (let at = 0, end; at < mailbox.length; at = end) {
    end = mailbox.indexOf(10, at) + 1 || mailbox.length;
    const mayBe = mailbox[at] === "F".charCodeAt(0) && end - at < 1000;
    if (!mayBe || !POSTMARK.test(String.fromCharCode(...mailbox.subarray(at, end)))) continue;
    if (at > 0) yield mailbox.subarray(start, at);
    start = end;
  }
  yield mailbox.subarray(start);
}

export async function readLetter(bytes: Uint8Array): Promise<Letter> {
  const { default: PostalMime } = await import("postal-mime");
  const { from, subject, text, html, attachments } = await parsed(() =>
    PostalMime.parse(bytes, { forceRfc822Attachments: true }),
  );
  return {
    name: [from?.name || from?.address, subject].filter(Boolean).join(": "),
    text: [text, html && (await textOfMarkup(html)), subject].filter(Boolean).join(",\n"),
    attachments: attachments.map(({ filename, mimeType, content, related, disposition }) => ({
      name: filename ?? mimeType,
      bytes: new Uint8Array(content as ArrayBuffer),
      isDecoration:
        mimeType.startsWith("image/") && Boolean(related) && disposition !== "attachment",
    })),
  };
}
