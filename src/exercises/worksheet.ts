import { range } from "#maths/lists.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { cleanText } from "#readers/text/clean.ts";
import { refuse } from "#readers/text/input-error.ts";
import { readChoice } from "#readers/text/scalars.ts";
import { dealQuestions, type Kind, type SetName } from "./kind.ts";
import { KINDS, type KindName, type Level } from "./kinds.ts";
import type { Question } from "./question.ts";
import { branchSeed } from "./seed.ts";

export const LENGTH_LIMIT = 12;
export const VERSION_LIMIT = 40;
export const PAGE_LIMIT = 300;

export interface Worksheet {
  readonly topics: readonly KindName[];
  readonly level: Level;
  /** How many questions each topic has. */
  readonly count: number;
  readonly versions: number;
  readonly seed: string;
  readonly compose: ComposeOrder;
}

/** One topic of one version. Its questions are those of the live set with the same name. */
export interface Section {
  readonly set: SetName;
  readonly questions: readonly Question[];
}

/** The most questions that leave room to work on Letter, the shorter paper. */
const PER_PAGE: Readonly<Record<KindName, number>> = {
  solvable: 4,
  cycles: 4,
  repair: 4,
  product: 4,
  table: 3,
  flaw: 3,
  layouts: 3,
};

/** Reads "cycles, solvable", keeping the order. "none" is a sheet with nothing chosen yet. */
export function readTopics(text: string): KindName[] {
  const names = cleanText(text).match(/[^\s,;]+/g) ?? refuse("Name at least one topic.");
  const topics = names.map((name) => readChoice(name, "A topic", [...KINDS, "none" as const]));
  return [...new Set(topics)].filter((topic) => topic !== "none");
}

/** The indices of the questions on each page, shared evenly so that no page is nearly empty. */
export function paginate(kind: KindName, count: number): number[][] {
  const pages = Math.ceil(count / PER_PAGE[kind]);
  const startOf = (page: number): number => Math.ceil((page * count) / pages);
  return range(pages).map((page) => range(startOf(page + 1) - startOf(page), startOf(page)));
}

export function pagesInVersion({ topics, count }: Pick<Worksheet, "topics" | "count">): number {
  return topics.flatMap((kind) => paginate(kind, count)).length;
}

/** Version 1 has the seed itself, so asking for more versions changes none that are printed. */
export function dealVersion(
  kinds: Readonly<Record<KindName, Kind>>,
  { topics, level, count, seed, compose }: Worksheet,
  version: number,
): Section[] {
  return topics.map((kind) => {
    const set = { kind, level, seed: version === 1 ? seed : branchSeed(seed, String(version)) };
    return { set, questions: dealQuestions(kinds[kind], set, count, compose) };
  });
}
