import type { BognarTable } from "./depths.ts";

/**
 * The depth table of Jaap Scherphuis, from "Bognar's Brainteaser" on Jaap's Puzzle Page. It is
 * here to be compared with: no search reads it.
 */
export const PUBLISHED_DEPTHS: Readonly<Record<BognarTable, readonly number[]>> = {
  solving: [
    2, 20, 54, 76, 178, 350, 630, 1212, 2126, 4060, 7372, 12778, 21430, 33624, 47134, 54242, 44944,
    22146, 5226, 440, 4,
  ],
  generating: [
    2, 4, 6, 10, 28, 52, 96, 178, 350, 666, 1200, 2196, 3916, 6736, 10992, 16344, 21396, 23206,
    20536, 15036, 9332, 4452, 1306, 184, 16,
  ],
  fingers: [1, 32, 167, 1496, 7124, 21996, 47887, 40852, 9333, 136],
};
