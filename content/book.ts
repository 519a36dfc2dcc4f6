import { getCollection, type CollectionEntry } from "astro:content";
import { t } from "#words/message.ts";
import { inPageLanguage } from "./translated.ts";

export type Chapter = CollectionEntry<"chapters">;

/** Their words are read in the language of the page that is being drawn. */
export const PARTS = {
  fifteen: {
    get title(): string {
      return t("The 15 puzzle");
    },
    get theme(): string {
      return t("Which boards can be solved, why, and how quickly.");
    },
    article: "The Sam Loyd Sliding Block Puzzle",
    author: "Kjartan Poskitt",
    site: "Murderous Maths",
  },
  jushbox: {
    get title(): string {
      return t("Jushbox");
    },
    get theme(): string {
      return t("Counting a box of stacks, and breaking its records.");
    },
    article: "Jushbox",
    author: "Jaap Scherphuis",
    site: "Jaap’s Puzzle Page",
  },
  bognar: {
    get title(): string {
      return t("Bognar’s Brainteaser");
    },
    get theme(): string {
      return t("A puzzle whose moves cannot always be undone.");
    },
    article: "Bognar’s Brainteaser",
    author: "Jaap Scherphuis",
    site: "Jaap’s Puzzle Page",
  },
  groups: {
    get title(): string {
      return t("Any puzzle");
    },
    get theme(): string {
      return t("The same three questions, asked of a puzzle of your own.");
    },
  },
} as const;

/** The chapters that, without their optional parts, lead from the puzzle to the whole proof. */
export const SHORT_ROUTE = [
  "impossible-challenge",
  "switches-and-cycles",
  "why-parity-cannot-change",
  "the-other-half",
];

/** Titles and summaries are in the page's language. */
export async function inOrder<Name extends "chapters" | "lessons">(
  name: Name,
): Promise<CollectionEntry<Name>[]> {
  const entries = (await getCollection(name)).sort((a, b) => a.data.number - b.data.number);
  return Promise.all(entries.map(inPageLanguage));
}

export function anchorOf(term: string): string {
  return term.replaceAll(" ", "-");
}
