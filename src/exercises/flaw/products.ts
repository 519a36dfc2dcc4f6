import { sum } from "#maths/lists.ts";
import { orderOf } from "#maths/permutation/order.ts";
import {
  cyclesOf,
  fromCycles,
  parityOf,
  rotated,
  writeCycles,
  type Cycle,
} from "#maths/permutation/permutation.ts";
import { product } from "#maths/permutation/product.ts";
import { pick } from "#maths/random.ts";
import { listInWords } from "#words/format.ts";
import { switches } from "../boards.ts";
import { between, drawCycles, drawUntil } from "../draw.ts";
import { argument, showPermutation, step } from "./argument.ts";

function multiply(cycles: readonly Cycle[]): Cycle[] {
  return cyclesOf(product(cycles.map((cycle) => fromCycles([cycle]))));
}

export const order = argument(
  ["overlap-ignored", "lengths-multiplied", "lengths-added"],
  (flaw, random) => {
    const lengths = pick(
      [
        [2, 4],
        [4, 6],
        [3, 6],
        [2, 6],
      ],
      random,
    );
    const cycles =
      flaw === "overlap-ignored"
        ? drawUntil(
            () => lengths.flatMap((length) => drawCycles(9, [length], random)),
            (drawn) => orderOf(multiply(drawn)) !== orderOf(drawn),
          )
        : drawCycles(10, lengths, random);
    const claimed =
      flaw === "lengths-multiplied"
        ? lengths[0]! * lengths[1]!
        : flaw === "lengths-added"
          ? sum(lengths)
          : orderOf(cycles);
    const shared = cycles[0]!.find((point) => cycles[1]!.includes(point));
    return {
      opening:
        "What is the order of this permutation: how many repeats first bring every number home?",
      picture: { type: "formula", lines: [writeCycles(cycles)] },
      steps: [
        step(
          `On their own, the cycles are home every ${lengths[0]} repeats and every ${lengths[1]}.`,
          "A cycle of k takes k turns to go round.",
        ),
        step(
          "The two do not disturb each other, so each can be repeated on its own.",
          shared === undefined
            ? "They share no number."
            : `They share the number ${shared}. Multiplied out from the left they make ${writeCycles(multiply(cycles))}, of order ${orderOf(multiply(cycles))}.`,
          flaw === "overlap-ignored",
        ),
        step(
          `They are first home together after ${claimed} repeats.`,
          `The least common multiple of ${listInWords(lengths)} is ${orderOf(cycles)}.`,
          flaw.startsWith("lengths"),
        ),
        step(`So the order is ${claimed}.`, "That is what the order means."),
      ],
      hint: "Follow one number from each bracket through a few repeats.",
      demonstration: showPermutation(writeCycles(cycles), "Compare its order with the argument’s."),
    };
  },
);

export const parityOfProduct = argument(
  ["length-for-parity", "counts-multiplied", "fewest-for-only"],
  (flaw, random) => {
    // Two even costs would multiply to an even number, and hide that flaw.
    const lengths = [
      flaw === "counts-multiplied" ? 2 * between(2, 3, random) : between(3, 6, random),
      between(3, 5, random),
    ];
    const cycles = lengths.flatMap((length) => drawCycles(7, [length], random));
    const first = lengths[0]! - (flaw === "length-for-parity" ? 0 : 1);
    const second = lengths[1]! - 1;
    const total = flaw === "counts-multiplied" ? first * second : first + second;
    const target = total + (flaw === "fewest-for-only" ? 2 : 3);
    const cost = (cycle: Cycle, count: number): string =>
      `${writeCycles([cycle])} is a product of ${switches(count)}, so it is ${parityOf(count)}.`;
    return {
      opening: `Is this permutation a product of ${switches(target)}?`,
      picture: { type: "formula", lines: [writeCycles(cycles)] },
      steps: [
        step(
          cost(cycles[0]!, first),
          `A cycle of ${lengths[0]} is a product of ${switches(lengths[0]! - 1)}: one fewer than its length.`,
          flaw === "length-for-parity",
        ),
        step(cost(cycles[1]!, second), "A cycle of k is a product of k − 1 switches."),
        step(
          `Together they are a product of ${first} ${flaw === "counts-multiplied" ? "×" : "+"} ${second} = ${total} switches.`,
          "One list of switches is followed by the other, so the counts add, even if the cycles overlap.",
          flaw === "counts-multiplied",
        ),
        step(
          `So it is not a product of ${switches(target)}.`,
          "The parity of the count is fixed, but only the parity. The same switch made twice adds 2 to the count and changes nothing.",
          flaw === "fewest-for-only",
        ),
      ],
      hint: "Write a short cycle out as switches. What can vary about their number, and what cannot?",
      demonstration: showPermutation(writeCycles(cycles), "Check its parity."),
    };
  },
);

export const inverseOfProduct = argument(
  ["rotated", "order-kept", "other-order"],
  (flaw, random) => {
    const [a, b] = drawUntil(
      () => [3, between(3, 4, random)].flatMap((length) => drawCycles(5, [length], random)),
      (drawn) => writeCycles(multiply(drawn)) !== writeCycles(multiply(drawn.toReversed())),
    ) as [Cycle, Cycle];
    const [undoA, undoB] = [a.toReversed(), flaw === "rotated" ? rotated(b, 1) : b.toReversed()];
    const factors = flaw === "order-kept" ? [undoA, undoB] : [undoB, undoA];
    const worked = multiply(flaw === "other-order" ? factors.toReversed() : factors);
    return {
      opening: "What is the inverse of ab? Products are worked from left to right.",
      picture: { type: "formula", lines: [`a = ${writeCycles([a])}`, `b = ${writeCycles([b])}`] },
      steps: [
        step(
          `The inverse of a is ${writeCycles([undoA])}.`,
          "A bracket written backwards sends each number back.",
        ),
        step(
          `The inverse of b is ${writeCycles([undoB])}.`,
          "A bracket must be written backwards to undo it. Starting it at another number changes nothing.",
          flaw === "rotated",
        ),
        step(
          `The inverse of ab is ${flaw === "order-kept" ? "a⁻¹b⁻¹" : "b⁻¹a⁻¹"}.`,
          "What was done last must be undone first. In abb⁻¹a⁻¹ everything cancels, from the middle outwards.",
          flaw === "order-kept",
        ),
        step(
          `That is ${writeCycles(factors)} = ${writeCycles(worked)}.`,
          `Following each number through the left bracket and then the right gives ${writeCycles(multiply(factors))}.`,
          flaw === "other-order",
        ),
      ],
      hint: "Send a number through a, then b, then the claimed inverse. It should come home.",
      demonstration: showPermutation(`(${writeCycles([a, b])})^-1`, "This is the true inverse."),
    };
  },
);
