import { range } from "../lists.ts";
import type { Job } from "../search/job.ts";
import { buildChain, type Chain } from "./chain.ts";
import type { TypeCount } from "./cycle-types.ts";
import { SEARCH_LIMIT, startSearch, type DepthSearch } from "./depths.ts";
import { buildFinder, findWord, type Finder } from "./routes/finder.ts";
import { obstacleTo, surveyOf, typesOf, type Obstacle, type Survey } from "./survey.ts";
import { WORD_LIMIT, type Metric, type Word } from "./word.ts";

export interface Enquiry {
  readonly moves: readonly (readonly number[])[];
  readonly metric: Metric;
  /** A position to reach. */
  readonly target?: readonly number[];
}

/** All that is known so far. The survey and the obstacle come first. */
export interface Findings {
  readonly survey: Survey;
  /** Absent if the target can be reached. */
  readonly obstacle?: Obstacle;
  readonly types?: readonly TypeCount[];
  /** By depth, where the group is small enough to search. */
  readonly counts?: readonly number[];
  /** A word for one position at each depth, once all are counted, unless the depths are too many. */
  readonly samples?: readonly Word[];
  /** Reaches the target. It is a shortest word if there are `counts`. */
  readonly word?: Word;
}

/** The most depths that have samples, or are drawn. */
export const DEPTHS_SHOWN = 200;

interface Workings {
  readonly key: string;
  readonly chain: Chain;
  readonly survey: Survey;
  listed?: { readonly types?: TypeCount[] };
  search?: DepthSearch;
  finder?: Finder;
}

/** The tables of the latest puzzle, so that another target costs almost nothing. */
let latest: Workings | undefined;

export function* explore({ moves, metric, target }: Enquiry): Job<Findings> {
  const key = JSON.stringify([moves, metric]);
  if (latest?.key !== key) {
    latest = undefined;
    const chain = yield* buildChain(moves);
    latest = { key, chain, survey: surveyOf(chain, moves) };
  }
  const workings = latest;
  const { chain, survey } = workings;
  const obstacle = target && obstacleTo(target, chain, survey);
  const wanted = obstacle ? undefined : target;
  yield { survey, obstacle };

  workings.listed ??= { types: yield* typesOf(chain, survey) };
  const found = { survey, obstacle, ...workings.listed };
  yield found;

  if (chain.order > SEARCH_LIMIT) {
    if (!wanted) return found;
    workings.finder ??= yield* buildFinder(chain, moves);
    return { ...found, word: yield* findWord(workings.finder, wanted) };
  }

  const search = (workings.search ??= yield* startSearch(chain, moves, metric));
  while (!search.done) {
    search.advance();
    yield search.counts.length > DEPTHS_SHOWN
      ? undefined
      : { ...found, counts: [...search.counts] };
  }
  const { counts } = search;
  const word = wanted && search.wordFor(wanted);
  const depths = counts.length > DEPTHS_SHOWN ? undefined : range(counts.length);
  return {
    ...found,
    counts,
    samples: depths?.map((depth) => search.wordAtDepth(depth, counts[depth]! >> 1)),
    word: word && word.length <= WORD_LIMIT ? word : undefined,
  };
}
