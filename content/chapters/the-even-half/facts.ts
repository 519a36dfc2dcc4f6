import { countOfType, largestOrder, typesByFormula } from "#maths/group/cycle-types.ts";
import { range } from "#maths/lists.ts";

export const largestOrderOf = (points: number, even: boolean = false): number =>
  largestOrder(typesByFormula(points, even));

export const SIZES = range(10, 3);

/** The even types of five points. */
export const FIVE = {
  threes: Number(countOfType(5, [3])),
  pairs: Number(countOfType(5, [2, 2])),
  fives: Number(countOfType(5, [5])),
};
