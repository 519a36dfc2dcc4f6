import { parseHTML } from "linkedom";

export interface Section {
  readonly slug: string;
  readonly text: string;
  readonly optional?: boolean;
}

export interface Outline {
  readonly sections: readonly Section[];
  /** Up to the exercises, leaving the folds shut. */
  readonly minutes: number;
  /** The same, without the optional parts. */
  readonly shortMinutes: number;
}

/** Mathematics is read more slowly than a story. */
const WORDS_A_MINUTE = 180;
const MINUTES_A_FIGURE = 0.75;
const UNREAD = "template, .in-depth, .reply, [role=tooltip], .katex-html, annotation";

function minutesFor(part: Element): number {
  const words = part.textContent.match(/\S+/g)?.length ?? 0;
  return words / WORDS_A_MINUTE + part.querySelectorAll(".figure").length * MINUTES_A_FIGURE;
}

/** Read from a chapter as it is drawn, so that it holds for computed text and in any language. */
export function outlineOf(html: string): Outline {
  const { body } = parseHTML(`<html><body>${html}</body></html>`).document;
  for (const unread of body.querySelectorAll(UNREAD)) unread.remove();
  const sections = [...body.querySelectorAll("h2[id]")].map((heading) => ({
    slug: heading.id,
    text: heading.textContent.trim(),
    optional: heading.closest(".optional") !== null,
  }));
  const summary = body.querySelector(".summary");
  while (summary?.nextSibling) summary.nextSibling.remove();
  const minutes = Math.ceil(minutesFor(body));
  for (const optional of body.querySelectorAll(".optional")) optional.remove();
  return { sections, minutes, shortMinutes: Math.ceil(minutesFor(body)) };
}
