import { Fragment, h, type ComponentChildren, type VNode } from "preact";
import { msg, partsOf, type Value, type Words } from "#words/message.ts";

/** Besides plain values: an element for a `{hole}`, or a function for a `<tag>…</tag>`. */
export type RichValues = Readonly<
  Record<string, Value | VNode | ((children: ComponentChildren) => ComponentChildren)>
>;

const TAGS: RichValues = {
  b: (children) => <b>{children}</b>,
  i: (children) => <i>{children}</i>,
  code: (children) => <code>{children}</code>,
  even: (children) => <span class="even">{children}</span>,
  odd: (children) => <span class="odd">{children}</span>,
};

/** Like `say`, for a message with elements in it. */
export function sayRich(words: Words, values?: RichValues): VNode {
  const parts = typeof words === "string" ? [words] : partsOf(words, { ...TAGS, ...values });
  return h(Fragment, null, ...(parts as ComponentChildren[]));
}

/** Like `t`, for a sentence with elements in it. */
export function rich(english: string, values?: RichValues): VNode {
  return sayRich(msg(english), values);
}
