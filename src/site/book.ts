import { getCollection, type CollectionEntry } from "astro:content";

export type Chapter = CollectionEntry<"chapters">;

export const PARTS = {
  fifteen: {
    title: "The 15 puzzle",
    theme: "Which boards can be solved, why, and how quickly.",
    article: "The Sam Loyd Sliding Block Puzzle",
    author: "Kjartan Poskitt",
    site: "Murderous Maths",
  },
  jushbox: {
    title: "Jushbox",
    theme: "Counting a box of stacks, and breaking its records.",
    article: "Jushbox",
    author: "Jaap Scherphuis",
    site: "Jaap’s Puzzle Page",
  },
  bognar: {
    title: "Bognar’s Brainteaser",
    theme: "A puzzle whose moves cannot always be undone.",
    article: "Bognar’s Brainteaser",
    author: "Jaap Scherphuis",
    site: "Jaap’s Puzzle Page",
  },
  groups: {
    title: "Any puzzle",
    theme: "The same three questions, asked of a puzzle of your own.",
  },
} as const;

/** The chapters that, without their optional parts, lead from the puzzle to the whole proof. */
export const SHORT_ROUTE = [
  "impossible-challenge",
  "switches-and-cycles",
  "why-parity-cannot-change",
  "the-other-half",
];

export async function inOrder<Name extends "chapters" | "lessons">(
  name: Name,
): Promise<CollectionEntry<Name>[]> {
  return (await getCollection(name)).sort((a, b) => a.data.number - b.data.number);
}

export function anchorOf(term: string): string {
  return term.replaceAll(" ", "-");
}
