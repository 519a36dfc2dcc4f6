import {
  checkDepths,
  depthTable,
  type DepthCheck,
  type DepthTable,
} from "#maths/search/depth-table.ts";
import { formatNumber } from "#words/format.ts";
import type { Words } from "#words/message.ts";

/** How to speak of a search. Messages select on `noun` and `measure`. */
export interface Subject {
  /** Heads its column in a CSV file. */
  readonly name: string;
  readonly noun: "position" | "board";
  /** What a depth counts: moves to solve, to make or to reach a position, or turns to solve it. */
  readonly measure: "solve" | "make" | "reach" | "turns";
  /** Whether the search undoes moves, because they have no inverses. */
  readonly backwards?: boolean;
  /** Its name beside others that it is compared with. */
  readonly heading?: Words;
  readonly published?: { readonly source: Words; readonly counts: readonly number[] };
}

/** All that a search has found so far. */
export interface Found {
  readonly subject: Subject;
  readonly counts: readonly number[];
  readonly done: boolean;
}

/** A search, as far as it has been put in front of the reader. */
export interface Series extends DepthTable {
  readonly subject: Subject;
  /** Whether the search has ended and all of it is shown. */
  readonly complete: boolean;
  /** The published counts that may be shown. */
  readonly published: readonly number[];
  /** One for each depth that is shown or published. */
  readonly checks: readonly DepthCheck[];
  /** The number of depths, and the largest count, that a chart must leave room for. */
  readonly extent: { readonly depths: number; readonly count: number };
}

/** The axes of a secret search grow by this many depths, and by powers of ten. */
const SECRET_STRIDE = 10;

function secretExtent(counts: readonly number[]): Series["extent"] {
  return {
    depths: SECRET_STRIDE * (1 + Math.floor(counts.length / SECRET_STRIDE)) + 1,
    count: 10 ** String(Math.max(...counts, 1)).length,
  };
}

/** With `secret`, neither the published table nor the axes tell of depths that are not shown. */
export function seriesOf(found: Found, shown: number = Infinity, secret: boolean = false): Series {
  const { subject, done, counts: all } = found;
  const counts = all.slice(0, shown);
  const complete = done && counts.length === all.length;
  const printed = subject.published?.counts ?? [];
  const withholds = secret && !complete;
  const published = withholds ? printed.slice(0, counts.length) : printed;
  return {
    ...depthTable(counts),
    subject,
    complete,
    published,
    checks: checkDepths(counts, published, complete),
    extent: withholds
      ? secretExtent(counts)
      : { depths: Math.max(all.length, printed.length, 1), count: Math.max(...all, ...printed, 1) },
  };
}

/** Five figures, as the published means have. */
export function formatMean(mean: number): string {
  const figures = { minimumSignificantDigits: 5, maximumSignificantDigits: 5 };
  return formatNumber(mean, Number.isInteger(mean) ? undefined : figures);
}
