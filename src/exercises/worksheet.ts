import { range } from "#maths/lists.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { cleanText } from "#readers/text/clean.ts";
import { faults } from "#readers/text/input-error.ts";
import { readChoice } from "#readers/text/scalars.ts";
import { msg } from "#words/message.ts";
import { dealQuestions, type Kind, type SetName } from "./kind.ts";
import { KINDS, TOPICS, type KindName, type Level } from "./kinds.ts";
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

const fault = faults({ "no-topic": msg("Name at least one topic.") });

/** Reads "cycles, solvable", keeping the order. "none" is a sheet with nothing chosen yet. */
export function readTopics(text: string): KindName[] {
  const names = cleanText(text).match(/[^\s,;]+/g);
  if (!names) throw fault("no-topic");
  const topics = names.map((name) => readChoice(name, msg("A topic"), [...KINDS, "none" as const]));
  return [...new Set(topics)].filter((topic) => topic !== "none");
}

/** The indices of the questions on each page, shared evenly so that no page is nearly empty. */
export function paginate(kind: KindName, count: number): number[][] {
  const pages = Math.ceil(count / TOPICS[kind].perPage);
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
