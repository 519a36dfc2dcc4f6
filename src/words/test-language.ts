import { TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import type { Language } from "./language.ts";

/** Latin letters become full-width ones, so any that remain were never in a message. */
const disguise = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

function disguised(element: MessageFormatElement): MessageFormatElement {
  if (element.type === TYPE.literal) return { ...element, value: disguise(element.value) };
  if ("children" in element) return { ...element, children: element.children.map(disguised) };
  if (!("options" in element)) return element;
  const options = Object.entries(element.options).map(([name, { value }]) => [
    name,
    { value: value.map(disguised) },
  ]);
  return { ...element, options: Object.fromEntries(options) };
}

/** The made-up language `en-XA`. It takes Japanese formats, whose lists have no Latin "and". */
export const TEST_LANGUAGE: Language = {
  locale: "ja-XA",
  translate: (english) =>
    typeof english === "string" ? disguise(english) : english.map(disguised),
};
