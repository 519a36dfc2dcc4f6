import { readCycles, spell } from "#exercises/read-cycles.ts";
import { readPair } from "#exercises/repair/read-pair.ts";
import { freshSeed, readSeed } from "#exercises/seed.ts";
import { range } from "#maths/lists.ts";
import { cyclesOf, writeCycles } from "#maths/permutation/permutation.ts";
import { pick, shuffled } from "#maths/random.ts";
import { orderedBoard } from "#maths/sliding/board.ts";
import type { Target } from "./target.ts";

const BOARD = orderedBoard({ rows: 3, cols: 3 });

const cycles: Target = {
  sample(random) {
    const answer = cyclesOf(new Map(shuffled(range(9), random).entries()));
    const [between, blank] = [pick([" ", ",", "", " > "], random), pick([..."09_"], random)];
    const brackets = shuffled(answer, random).map((cycle) => `(${cycle.join(between)})`);
    const text = brackets.join(pick(["", " ", ", ", " and "], random)).replace("0", blank);
    return { text: text || "e", meaning: writeCycles(answer) };
  },
  read: (text) => spell(readCycles(text, 9)),
};

const pair: Target = {
  sample(random) {
    const tiles = shuffled(range(9), random).slice(0, 2);
    const blank = pick(["0", "9", "_", "the blank"], random);
    const text = tiles.map((tile) => tile || blank).join(pick([" ", ",", " and ", " ↔ "], random));
    return { text: pick([text, `(${text})`, `Swap ${text}.`], random), meaning: tiles.join(" ") };
  },
  read: (text) => readPair(text, BOARD).join(" "),
};

const seed: Target = {
  sample(random) {
    const meaning = `week ${freshSeed(random)}`;
    return { text: pick([meaning, meaning.toUpperCase(), `${meaning};`], random), meaning };
  },
  read: readSeed,
};

export const EXERCISES = { "answer-cycles": cycles, "answer-pair": pair, seed };
