import { seededRandom } from "#maths/random.ts";
import { InputError } from "#readers/text/input-error.ts";
import { dressed, mutated } from "./mutate.ts";
import type { Target } from "./target.ts";

export interface Failure {
  readonly text: string;
  readonly fault: string;
}

export interface Report {
  readonly read: number;
  readonly refused: number;
  readonly failures: readonly Failure[];
}

const LONGEST_MESSAGE = 600;
const LEAKS = /undefined|\[object|Infinity|\bNaN\b/;

/** The value read, or undefined after a proper refusal. Anything else is thrown. */
function attempt(target: Target, text: string, meaning: string | undefined): string | undefined {
  try {
    return target.read(text);
  } catch (error) {
    if (!(error instanceof InputError) || meaning !== undefined) throw error;
    // What stands in quotation marks is the reader's own text.
    const ownWords = error.message.replace(/“.*”/s, "");
    if (!/[.?]$/.test(error.message) || LEAKS.test(ownWords)) throw error;
    if (error.message.length > LONGEST_MESSAGE) throw error;
    return undefined;
  }
}

/**
 * A quarter of the inputs follow the grammar and must give their meaning. The rest have slips in
 * them, and must give either a clear refusal or a value that survives being written and read again.
 */
export function fuzz(target: Target, count: number, seed: string): Report {
  const random = seededRandom(seed);
  const failures: Failure[] = [];
  let [read, refused] = [0, 0];
  for (let index = 0; index < count; index++) {
    const sample = target.sample(random);
    const meaning = index % 4 === 0 ? sample.meaning : undefined;
    const text = (meaning === undefined ? mutated : dressed)(sample.text, random);
    try {
      const value = attempt(target, text, meaning);
      if (value === undefined) refused++;
      else if (value === (meaning ?? target.read(target.retyped?.(value) ?? value))) read++;
      else failures.push({ text, fault: `Read as ${value}, not ${meaning ?? "as itself again"}` });
    } catch (error) {
      failures.push({ text, fault: String(error) });
    }
  }
  return { read, refused, failures };
}
