import { t } from "./message.ts";

/** Somebody's text in quotation marks, cut short enough to stand in a message. */
export function quote(text: string): string {
  return t("“{text}”", { text: text.length > 30 ? `${text.slice(0, 29)}…` : text });
}
