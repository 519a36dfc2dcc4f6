import { offer, type Offer } from "../source.ts";
import { BOGNAR_SOURCES } from "./bognar/source.ts";
import { ROW_SOURCE } from "./row/source.ts";
import { SLIDING_OFFER } from "./sliding/source.tsx";

/** The menu of puzzles. The first is the default. */
export const OFFERS: readonly Offer[] = [
  ...BOGNAR_SOURCES.map((source) => offer(source, "bognar")),
  offer(ROW_SOURCE, "jushbox"),
  SLIDING_OFFER,
];

export const PUZZLE_NAMES = OFFERS.map(({ name }) => name);
