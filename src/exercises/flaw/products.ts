import { sum } from "#maths/lists.ts";
import { orderOf } from "#maths/permutation/order.ts";
import { parityOf, rotated, writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { msg, type Words } from "#words/message.ts";
import { showPermutation, step, type Argument } from "./argument.ts";
import { multiply, type Drawn } from "./problems.ts";

export function order({ flaw, cycles }: Drawn<"order">): Argument {
  const lengths = cycles.map((cycle) => cycle.length);
  const claimed =
    flaw === "lengths-multiplied"
      ? lengths[0]! * lengths[1]!
      : flaw === "lengths-added"
        ? sum(lengths)
        : orderOf(cycles);
  const shared = cycles[0]!.find((point) => cycles[1]!.includes(point));
  return {
    opening: msg(
      "What is the order of this permutation: how many repeats first bring every number home?",
    ),
    picture: { type: "formula", lines: [writeCycles(cycles)] },
    steps: [
      step(
        msg("On their own, the cycles are home every {first} repeats and every {second}.", {
          first: lengths[0]!,
          second: lengths[1]!,
        }),
        msg("A cycle of k takes k turns to go round."),
      ),
      step(
        msg("The two do not disturb each other, so each can be repeated on its own."),
        shared === undefined
          ? msg("They share no number.")
          : msg(
              "They share the number {shared}. Multiplied out from the left they make {product}, of order {order}.",
              { shared, product: writeCycles(multiply(cycles)), order: orderOf(multiply(cycles)) },
            ),
        flaw === "overlap-ignored",
      ),
      step(
        msg("They are first home together after {claimed} repeats.", { claimed }),
        msg("The least common multiple of {lengths} is {order}.", {
          lengths,
          order: orderOf(cycles),
        }),
        flaw.startsWith("lengths"),
      ),
      step(msg("So the order is {claimed}.", { claimed }), msg("That is what the order means.")),
    ],
    hint: msg("Follow one number from each bracket through a few repeats."),
    demonstration: showPermutation(
      writeCycles(cycles),
      msg("Compare its order with the argument’s."),
    ),
  };
}

export function parityOfProduct({ flaw, cycles }: Drawn<"parityOfProduct">): Argument {
  const lengths = cycles.map((cycle) => cycle.length);
  const first = lengths[0]! - (flaw === "length-for-parity" ? 0 : 1);
  const second = lengths[1]! - 1;
  const total = flaw === "counts-multiplied" ? first * second : first + second;
  const target = total + (flaw === "fewest-for-only" ? 2 : 3);
  const cost = (cycle: Cycle, count: number): Words =>
    msg(
      "{cycle} is a product of {count, plural, one {# switch} other {# switches}}, so it is {parity, select, even {even} other {odd}}.",
      { cycle: writeCycles([cycle]), count, parity: parityOf(count) },
    );
  return {
    opening: msg(
      "Is this permutation a product of {target, plural, one {# switch} other {# switches}}?",
      { target },
    ),
    picture: { type: "formula", lines: [writeCycles(cycles)] },
    steps: [
      step(
        cost(cycles[0]!, first),
        msg(
          "A cycle of {length} is a product of {count, plural, one {# switch} other {# switches}}: one fewer than its length.",
          { length: lengths[0]!, count: lengths[0]! - 1 },
        ),
        flaw === "length-for-parity",
      ),
      step(cost(cycles[1]!, second), msg("A cycle of k is a product of k − 1 switches.")),
      step(
        msg("Together they are a product of {first} {sign} {second} = {total} switches.", {
          first,
          sign: flaw === "counts-multiplied" ? "×" : "+",
          second,
          total,
        }),
        msg(
          "One list of switches is followed by the other, so the counts add, even if the cycles overlap.",
        ),
        flaw === "counts-multiplied",
      ),
      step(
        msg("So it is not a product of {target, plural, one {# switch} other {# switches}}.", {
          target,
        }),
        msg(
          "The parity of the count is fixed, but only the parity. The same switch made twice adds 2 to the count and changes nothing.",
        ),
        flaw === "fewest-for-only",
      ),
    ],
    hint: msg(
      "Write a short cycle out as switches. What can vary about their number, and what cannot?",
    ),
    demonstration: showPermutation(writeCycles(cycles), msg("Check its parity.")),
  };
}

export function inverseOfProduct({ flaw, a, b }: Drawn<"inverseOfProduct">): Argument {
  const [undoA, undoB] = [a.toReversed(), flaw === "rotated" ? rotated(b, 1) : b.toReversed()];
  const factors = flaw === "order-kept" ? [undoA, undoB] : [undoB, undoA];
  const worked = multiply(flaw === "other-order" ? factors.toReversed() : factors);
  return {
    opening: msg("What is the inverse of ab? Products are worked from left to right."),
    picture: { type: "formula", lines: [`a = ${writeCycles([a])}`, `b = ${writeCycles([b])}`] },
    steps: [
      step(
        msg("The inverse of a is {cycle}.", { cycle: writeCycles([undoA]) }),
        msg("A bracket written backwards sends each number back."),
      ),
      step(
        msg("The inverse of b is {cycle}.", { cycle: writeCycles([undoB]) }),
        msg(
          "A bracket must be written backwards to undo it. Starting it at another number changes nothing.",
        ),
        flaw === "rotated",
      ),
      step(
        msg("The inverse of ab is {product}.", {
          product: flaw === "order-kept" ? "a⁻¹b⁻¹" : "b⁻¹a⁻¹",
        }),
        msg(
          "What was done last must be undone first. In abb⁻¹a⁻¹ everything cancels, from the middle outwards.",
        ),
        flaw === "order-kept",
      ),
      step(
        msg("That is {factors} = {product}.", {
          factors: writeCycles(factors),
          product: writeCycles(worked),
        }),
        msg("Following each number through the left bracket and then the right gives {product}.", {
          product: writeCycles(multiply(factors)),
        }),
        flaw === "other-order",
      ),
    ],
    hint: msg("Send a number through a, then b, then the claimed inverse. It should come home."),
    demonstration: showPermutation(`(${writeCycles([a, b])})^-1`, msg("This is the true inverse.")),
  };
}
