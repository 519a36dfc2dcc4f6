import { range } from "#maths/lists.ts";
import { pick, seededRandom, type Random } from "#maths/random.ts";
import { cleanText } from "#readers/text/clean.ts";
import { faults } from "#readers/text/input-error.ts";
import { msg } from "#words/message.ts";

/** Short enough to copy from a whiteboard, and to fit a small QR code. */
const SEED_LIMIT = 60;

/** No vowels to spell anything with, and nothing that is misread on a projector. */
const LETTERS = [..."bcdfghjkmnpqrstvwxz2346789"];

const fault = faults({
  "seed-too-long": msg("That seed has {length, number} characters. The limit is {limit}."),
  "seed-empty": msg("A seed needs at least one letter or digit."),
});

/** A seed as it is copied by hand: capitals, stray spaces and leading zeros change nothing. */
export function readSeed(text: string): string {
  const seed = cleanText(text)
    .toLowerCase()
    .normalize()
    .replace(/(?<![;\s])[;\s]+$/, "")
    .trim()
    .replace(/\s+/g, " ");
  if (!seed) throw fault("seed-empty");
  if (seed.length > SEED_LIMIT)
    throw fault("seed-too-long", { length: seed.length, limit: SEED_LIMIT });
  return seed.replace(/^0+(?=\d+$)/, "");
}

export function freshSeed(random: Random): string {
  return range(4)
    .map(() => pick(LETTERS, random))
    .join("");
}

/** A pupil's code from their name or id: the same on any device, however it is capitalised. */
export function codeOf(name: string): string {
  const plain = cleanText(name).toLowerCase().normalize().trim().replace(/\s+/g, " ");
  return freshSeed(seededRandom(plain));
}

/** The seed of one student's set, or of one version of a worksheet. Always a seed itself. */
export function branchSeed(seed: string, branch: string): string {
  return readSeed(`${seed.slice(0, SEED_LIMIT - branch.length - 1)}-${branch}`);
}
