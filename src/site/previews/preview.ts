import { outDir } from "astro:config/server";
import { getCollection } from "astro:content";
import { mkdirSync, writeFileSync } from "node:fs";
import { FIGURE_PREFIX } from "#runtime/state.ts";
import type { EmblemName } from "../emblems.ts";
import { drawCard } from "./card.ts";

const FIGURES = Object.keys(import.meta.glob("/content/chapters/*/figures/*/definition.ts"));

/** Pages outside the chapters that are not about sliding tiles, by a word in their route. */
const SUBJECTS: readonly [RegExp, EmblemName][] = [
  [/jushbox|stacks|counting/, "jushbox"],
  [/bognar/, "bognar"],
  [/group|permutation/, "groups"],
];

/** Puts a page's card in the site that is being built, and gives its path there. */
export async function previewOf(route: string, title: string): Promise<string> {
  const parts = route.split("/").filter(Boolean);
  const name = parts.at(-1) ?? "";
  // A figure's own page shares the card of its chapter.
  const folder = `/figures/${name.slice(FIGURE_PREFIX.length)}/`;
  const figure = name.startsWith(FIGURE_PREFIX) && FIGURES.find((path) => path.includes(folder));
  if (figure) return `previews/${figure.split("/")[3]}.png`;

  const path = `previews/${parts.join("-") || "home"}.png`;
  if (import.meta.env.PROD) {
    const chapter = (await getCollection("chapters")).find(({ id }) => id === name);
    const emblem = chapter?.data.part ?? SUBJECTS.find(([words]) => words.test(name))?.[1];
    mkdirSync(new URL("previews/", outDir), { recursive: true });
    writeFileSync(new URL(path, outDir), await drawCard(title, emblem ?? "fifteen"));
  }
  return path;
}
