import { factorial } from "#maths/counting/factorial.ts";
import { range, switched } from "#maths/lists.ts";
import { parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { shuffled } from "#maths/random.ts";
import { formatNumber } from "#words/format.ts";
import { between, drawCycles } from "../draw.ts";
import { argument, FOLLOWS, showPermutation, step, wrongStep } from "./argument.ts";

export const oneSwitch = argument(["miscounted", "always-up"], (flaw, random) => {
  const gap = between(2, 9, random);
  const back = flaw === "miscounted" ? gap + 1 : gap;
  const total = gap + 1 + back;
  const ending =
    flaw === "always-up" ? `rises by ${total}` : `changes by an ${parityOf(total)} number`;
  return {
    opening: `In a row of different numbers, x and y have ${gap} others between them. What does switching x and y do to the number of inversions?`,
    steps: [
      step(
        `Moving x along until it has just passed y takes ${gap + 1} switches of neighbours.`,
        `It passes the ${gap} numbers between, and then y.`,
      ),
      step(
        `Then y reaches the place that x left, in ${back} more.`,
        `x has already passed y, so y has only the ${gap} numbers between to pass.`,
        flaw === "miscounted",
      ),
      step(
        `A switch of neighbours adds one inversion${flaw === "always-up" ? "" : " or removes one"}.`,
        "Only that pair changes its order. If it was an inversion before, it stops being one.",
        flaw === "always-up",
      ),
      step(
        `After ${total} of them, the number of inversions ${ending}.`,
        "An odd number of steps up or down by 1 cannot add up to an even change.",
      ),
    ],
    hint: "Try it on a short row, such as 3 2 1, with x = 3 and y = 1.",
    demonstration: showPermutation(
      `[${switched(range(gap + 2, 1), 0, gap + 1).join(", ")}]`,
      "Count the inversions that one such switch makes.",
    ),
  };
});

export const neverBoth = argument(["circular", "examples", "undone-wrongly"], (flaw, random) => {
  const [even, odd] = [2 * between(2, 6, random), 2 * between(1, 6, random) + 1];
  const total = even + odd;
  const reason =
    flaw === "circular"
      ? wrongStep(
          "But putting everything back is even, and no permutation is both even and odd.",
          "That assumes the very thing that is being proved. Something independent is needed, such as inversions.",
        )
      : flaw === "examples"
        ? wrongStep(
            "But that is impossible, since in thousands of random trials it never happened.",
            "Trials cover only the lists that were tried. A proof must cover them all, as counting inversions does.",
          )
        : step(
            "But each switch changes the number of inversions by an odd number, and it starts and ends at 0.",
            "A switch is an odd number of switches of neighbours, and each of those changes the count by 1.",
          );
  return {
    opening: `Claim: no permutation is both even and odd. As a typical case, suppose that one were a product of ${even} switches, and also of ${odd}.`,
    steps: [
      step(
        `A list of switches is undone by making the same switches ${flaw === "undone-wrongly" ? "again, in the same order" : "in reverse order"}.`,
        "Each switch undoes itself, but the last must be undone first: (1 2)(2 3) done twice is not the identity.",
        flaw === "undone-wrongly",
      ),
      step(
        `So doing one list and undoing the other puts everything back, in ${total} switches.`,
        "The two lists make the same permutation.",
      ),
      reason,
      step(
        `So ${total} switches cannot put everything back, and there is no such permutation.`,
        `${total} odd changes add up to an odd number, which is not 0.`,
      ),
    ],
    hint: "Does each step rest only on things that are already known, and known for every case?",
    demonstration: showPermutation(
      "(1 2)(2 3)(1 2)(2 3)",
      "This list of two switches is made twice. Add switches of your own, and watch the parity.",
    ),
  };
});

export const half = argument(["even-partner", "two-kinds"], (flaw, random) => {
  const points = between(4, 9, random);
  const partner = writeCycles(
    drawCycles(points, [flaw === "even-partner" ? 3 : 2 * between(1, 2, random)], random),
  );
  const total = factorial(points);
  const pairing = [
    step(
      `Following an even permutation by ${partner} gives an odd one, and the other way round.`,
      `A cycle of k is k − 1 switches, so ${partner} is ${flaw === "even-partner" ? "even, and leaves the parity as it was" : "odd"}.`,
      flaw === "even-partner",
    ),
    step(
      "This can be undone, so it pairs off the even permutations with the odd ones.",
      `Following by the inverse of ${partner} leads back, so no two share a partner.`,
    ),
  ];
  const guessing = [
    wrongStep(
      "Whenever things come in just two kinds, the kinds are equally common.",
      "The numbers up to 100 are square or not, yet only 10 are square. A pairing is needed, such as following each permutation by one fixed switch.",
    ),
    step("So there are as many even permutations as odd ones.", FOLLOWS),
  ];
  return {
    opening: `How many permutations of ${points} things are even?`,
    steps: [
      step(
        `There are ${formatNumber(total)} permutations, and each is even or odd but not both.`,
        `That is ${points}!, and the number of inversions decides the parity.`,
      ),
      ...(flaw === "two-kinds" ? guessing : pairing),
      step(
        `So ${formatNumber(total / 2n)} are even.`,
        "Two sets that are paired off have the same size.",
      ),
    ],
    hint: "A true conclusion can have a faulty proof. What shows that the two kinds are equal in number?",
    demonstration: showPermutation(
      partner,
      "Put this after permutations of your own, and watch the parity.",
    ),
  };
});

export const threeCycles = argument(
  ["odd-one-left", "shared-backwards", "separate-wrong"],
  (flaw, random) => {
    const [a, b, c, d] = shuffled(range(7, 1), random) as [number, number, number, number];
    const sharing = writeCycles([
      [a, b],
      [a, c],
    ]);
    const one = writeCycles([flaw === "shared-backwards" ? [a, c, b] : [a, b, c]]);
    const two = writeCycles([[a, b, c], flaw === "separate-wrong" ? [a, c, d] : [a, d, c]]);
    const which = flaw === "odd-one-left" ? "permutation" : "even permutation";
    return {
      opening: `Claim: every ${which} is a product of 3-cycles. Products are worked from left to right.`,
      steps: [
        step(
          `Any ${which} can be written as switches that group into pairs.`,
          "An even permutation’s switches pair off exactly. An odd one always leaves a switch over.",
          flaw === "odd-one-left",
        ),
        step("Two that are the same cancel out.", "A switch undoes itself."),
        step(
          `Two that share one number make a 3-cycle, as in ${sharing} = ${one}.`,
          `From the left, ${a} goes to ${b}, ${b} to ${c}, and ${c} to ${a}.`,
          flaw === "shared-backwards",
        ),
        step(
          `Two that share none make two 3-cycles, as in ${writeCycles([
            [a, b],
            [c, d],
          ])} = ${two}.`,
          `The product must send ${b} to ${a}. The first bracket sends it to ${c}, so the second must send ${c} to ${a}, as ${writeCycles([[a, d, c]])} does.`,
          flaw === "separate-wrong",
        ),
        step(
          "So every pair can be replaced by 3-cycles, which proves the claim.",
          "Two switches share two numbers, one or none, and each case is covered.",
        ),
      ],
      hint: "Check each product by following its numbers, and check that no switch is left over.",
      demonstration: showPermutation(
        flaw === "separate-wrong" ? two : sharing,
        "Follow each number through the product.",
      ),
    };
  },
);

export const oddOrder = argument(["even-order", "counts-added"], (flaw, random) => {
  const order = 2 * between(1, 7, random) + Number(flaw !== "even-order");
  const count = flaw === "counts-added" ? `${order} + k` : `${order}k`;
  const parity = flaw === "counts-added" ? "odd" : "even";
  return {
    opening: `A permutation has order ${order}. Is it even or odd?`,
    steps: [
      step("It is a product of some number of switches, say k.", "Every permutation is."),
      step(
        `Done ${order} times, it is a product of ${count} switches.`,
        `The list of k switches is written out ${order} times, which makes ${order}k.`,
        flaw === "counts-added",
      ),
      step(
        `That puts everything back, so ${count} is even.`,
        "The identity is even, however it is written.",
      ),
      step(
        `So k is ${parity}, and the permutation is ${parity}.`,
        flaw === "even-order"
          ? `${order}k is even whatever k is. A single cycle of ${order} has this order, and is odd.`
          : `${order} is odd, and odd times odd would be odd.`,
        flaw === "even-order",
      ),
    ],
    hint: `Test each step on a single cycle of ${order}.`,
    demonstration: showPermutation(
      writeCycles([range(order, 1)]),
      `This one has order ${order}. Look at its parity.`,
    ),
  };
});
