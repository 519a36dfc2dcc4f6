import { longDigest } from "./digest.ts";

/*
 * An edition is the pupils' copy of one revision of a ready-made lesson. Its text is the file of its
 * name in content/editions, and it has a short address. Neither ever changes.
 */

const MARK = "edition:";

export interface Edition {
  readonly name: string;
  /** The lesson's. */
  readonly id: string;
  /** The `longDigest` of its `pupilSource`. */
  readonly digest: string;
}

/** A lesson's later editions follow its earlier ones. */
export const EDITIONS: readonly Edition[] = [
  { name: "parity-2", id: "f10m9vb1m19g", digest: "2e09kqhsuj93" },
  { name: "sign-2", id: "szmkdl9veucl", digest: "ls8bcv72lcpn" },
  { name: "counting-1", id: "fmkpincp5ofs", digest: "56iqjxo3cgqk" },
  { name: "invent-2", id: "h2vab0c4ra5m", digest: "cmlokvi1u0ip" },
  { name: "threes-1", id: "three-at-a-time", digest: "8agayiuqmuj7" },
];

/** Where a lesson's languages or editions differ in what their prose poses, these count as one problem. */
export const READY_MADE_PROBLEMS: readonly string[] = [
  ...["6cbxb0", "flrgnb", "2zwpms"],
  ...["mwzmv8", "zg6msp", "gywue0"],
];

export function routeOfEdition({ name }: Pick<Edition, "name">): string {
  return `go/${name}/`;
}

/** Names a pupils' `source` among a language's words, where a translation's leads to the English. */
export function editionMark(source: string): string {
  return MARK + longDigest(source);
}

/** The edition that a pupils' `source` is, exactly, or that `translate` knows it to stand for. */
export function editionOf(
  source: string,
  translate: (mark: string) => unknown,
): Edition | undefined {
  const mark = editionMark(source);
  const marks = [mark, translate(mark)];
  return EDITIONS.find(({ digest }) => marks.includes(MARK + digest));
}
