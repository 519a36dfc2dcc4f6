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
    theme: "One way to count, test and solve any puzzle whose moves are permutations.",
  },
} as const;

export async function inOrder<Name extends "chapters" | "lessons">(
  name: Name,
): Promise<CollectionEntry<Name>[]> {
  return (await getCollection(name)).sort((a, b) => a.data.number - b.data.number);
}

export function anchorOf(term: string): string {
  return term.replaceAll(" ", "-");
}
