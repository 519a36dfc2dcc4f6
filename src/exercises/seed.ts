import { range } from "#maths/lists.ts";
import { pick, type Random } from "#maths/random.ts";
import { cleanText } from "#readers/text/clean.ts";
import { refuse } from "#readers/text/input-error.ts";

/** Short enough to copy from a whiteboard, and to fit a small QR code. */
const SEED_LIMIT = 60;

/** No vowels to spell anything with, and nothing that is misread on a projector. */
const LETTERS = [..."bcdfghjkmnpqrstvwxz2346789"];

/** A seed as it is copied by hand: capitals, stray spaces and leading zeros change nothing. */
export function readSeed(text: string): string {
  const seed = cleanText(text)
    .toLowerCase()
    .normalize()
    .replace(/(?<![;\s])[;\s]+$/, "")
    .trim()
    .replace(/\s+/g, " ");
  if (seed.length > SEED_LIMIT)
    refuse(`That seed has ${seed.length} characters. The limit is ${SEED_LIMIT}.`);
  return seed.replace(/^0+(?=\d+$)/, "") || refuse("A seed needs at least one letter or digit.");
}

export function freshSeed(random: Random): string {
  return range(4)
    .map(() => pick(LETTERS, random))
    .join("");
}

/** The seed of one student's set, or of one version of a worksheet. Always a seed itself. */
export function branchSeed(seed: string, branch: string): string {
  return readSeed(`${seed.slice(0, SEED_LIMIT - branch.length - 1)}-${branch}`);
}
