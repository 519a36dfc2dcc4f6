import { msg } from "./message.ts";

/** Said wherever a language is chosen. */
export const UNCHECKED = msg(
  "The translations were made by a language model, and have not yet been checked by a native speaker.",
);

/** What a language calls itself: "Español". */
export function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag)!;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}
