import { factorial } from "#maths/counting/factorial.ts";
import { range, switched } from "#maths/lists.ts";
import { parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { msg } from "#words/message.ts";
import { FOLLOWS, showPermutation, step, wrongStep, type Argument } from "./argument.ts";
import type { Drawn } from "./problems.ts";

export function oneSwitch({ flaw, gap }: Drawn<"oneSwitch">): Argument {
  const back = flaw === "miscounted" ? gap + 1 : gap;
  const total = gap + 1 + back;
  return {
    opening: msg(
      "In a row of different numbers, x and y have {gap} others between them. What does switching x and y do to the number of inversions?",
      { gap },
    ),
    steps: [
      step(
        msg("Moving x along until it has just passed y takes {count} switches of neighbours.", {
          count: gap + 1,
        }),
        msg("It passes the {gap} numbers between, and then y.", { gap }),
      ),
      step(
        msg("Then y reaches the place that x left, in {back} more.", { back }),
        msg("x has already passed y, so y has only the {gap} numbers between to pass.", { gap }),
        flaw === "miscounted",
      ),
      step(
        flaw === "always-up"
          ? msg("A switch of neighbours adds one inversion.")
          : msg("A switch of neighbours adds one inversion or removes one."),
        msg("Only that pair changes its order. If it was an inversion before, it stops being one."),
        flaw === "always-up",
      ),
      step(
        flaw === "always-up"
          ? msg("After {total} of them, the number of inversions rises by {total}.", { total })
          : msg(
              "After {total} of them, the number of inversions changes by an {parity, select, even {even} other {odd}} number.",
              { total, parity: parityOf(total) },
            ),
        msg("An odd number of steps up or down by 1 cannot add up to an even change."),
      ),
    ],
    hint: msg("Try it on a short row, such as 3 2 1, with x = 3 and y = 1."),
    demonstration: showPermutation(
      `[${switched(range(gap + 2, 1), 0, gap + 1).join(", ")}]`,
      msg("Count the inversions that one such switch makes."),
    ),
  };
}

export function neverBoth({ flaw, even, odd }: Drawn<"neverBoth">): Argument {
  const total = even + odd;
  const reason =
    flaw === "circular"
      ? wrongStep(
          msg("But putting everything back is even, and no permutation is both even and odd."),
          msg(
            "That assumes the very thing that is being proved. Something independent is needed, such as inversions.",
          ),
        )
      : flaw === "examples"
        ? wrongStep(
            msg("But that is impossible, since in thousands of random trials it never happened."),
            msg(
              "Trials cover only the lists that were tried. A proof must cover them all, as counting inversions does.",
            ),
          )
        : step(
            msg(
              "But each switch changes the number of inversions by an odd number, and it starts and ends at 0.",
            ),
            msg(
              "A switch is an odd number of switches of neighbours, and each of those changes the count by 1.",
            ),
          );
  return {
    opening: msg(
      "Claim: no permutation is both even and odd. As a typical case, suppose that one were a product of {even} switches, and also of {odd}.",
      { even, odd },
    ),
    steps: [
      step(
        flaw === "undone-wrongly"
          ? msg(
              "A list of switches is undone by making the same switches again, in the same order.",
            )
          : msg("A list of switches is undone by making the same switches in reverse order."),
        msg(
          "Each switch undoes itself, but the last must be undone first: (1 2)(2 3) done twice is not the identity.",
        ),
        flaw === "undone-wrongly",
      ),
      step(
        msg("So doing one list and undoing the other puts everything back, in {total} switches.", {
          total,
        }),
        msg("The two lists make the same permutation."),
      ),
      reason,
      step(
        msg("So {total} switches cannot put everything back, and there is no such permutation.", {
          total,
        }),
        msg("{total} odd changes add up to an odd number, which is not 0.", { total }),
      ),
    ],
    hint: msg(
      "Does each step rest only on things that are already known, and known for every case?",
    ),
    demonstration: showPermutation(
      "(1 2)(2 3)(1 2)(2 3)",
      msg(
        "This list of two switches is made twice. Add switches of your own, and watch the parity.",
      ),
    ),
  };
}

export function half({ flaw, points, cycles }: Drawn<"half">): Argument {
  const partner = writeCycles(cycles);
  const total = factorial(points);
  const pairing = [
    step(
      msg("Following an even permutation by {partner} gives an odd one, and the other way round.", {
        partner,
      }),
      msg(
        "A cycle of k is k − 1 switches, so {partner} is {isEven, select, true {even, and leaves the parity as it was} other {odd}}.",
        { partner, isEven: flaw === "even-partner" },
      ),
      flaw === "even-partner",
    ),
    step(
      msg("This can be undone, so it pairs off the even permutations with the odd ones."),
      msg("Following by the inverse of {partner} leads back, so no two share a partner.", {
        partner,
      }),
    ),
  ];
  const guessing = [
    wrongStep(
      msg("Whenever things come in just two kinds, the kinds are equally common."),
      msg(
        "The numbers up to 100 are square or not, yet only 10 are square. A pairing is needed, such as following each permutation by one fixed switch.",
      ),
    ),
    step(msg("So there are as many even permutations as odd ones."), FOLLOWS),
  ];
  return {
    opening: msg("How many permutations of {points} things are even?", { points }),
    steps: [
      step(
        msg("There are {total, number} permutations, and each is even or odd but not both.", {
          total,
        }),
        msg("That is {points}!, and the number of inversions decides the parity.", { points }),
      ),
      ...(flaw === "two-kinds" ? guessing : pairing),
      step(
        msg("So {count, number} are even.", { count: total / 2n }),
        msg("Two sets that are paired off have the same size."),
      ),
    ],
    hint: msg(
      "A true conclusion can have a faulty proof. What shows that the two kinds are equal in number?",
    ),
    demonstration: showPermutation(
      partner,
      msg("Put this after permutations of your own, and watch the parity."),
    ),
  };
}

export function threeCycles({ flaw, a, b, c, d }: Drawn<"threeCycles">): Argument {
  const isAny = flaw === "odd-one-left";
  const sharing = writeCycles([
    [a, b],
    [a, c],
  ]);
  const one = writeCycles([flaw === "shared-backwards" ? [a, c, b] : [a, b, c]]);
  const two = writeCycles([[a, b, c], flaw === "separate-wrong" ? [a, c, d] : [a, d, c]]);
  return {
    opening: msg(
      "Claim: every {isAny, select, true {permutation} other {even permutation}} is a product of 3-cycles. Products are worked from left to right.",
      { isAny },
    ),
    steps: [
      step(
        msg(
          "Any {isAny, select, true {permutation} other {even permutation}} can be written as switches that group into pairs.",
          { isAny },
        ),
        msg(
          "An even permutation’s switches pair off exactly. An odd one always leaves a switch over.",
        ),
        flaw === "odd-one-left",
      ),
      step(msg("Two that are the same cancel out."), msg("A switch undoes itself.")),
      step(
        msg("Two that share one number make a 3-cycle, as in {switches} = {cycles}.", {
          switches: sharing,
          cycles: one,
        }),
        msg("From the left, {a} goes to {b}, {b} to {c}, and {c} to {a}.", { a, b, c }),
        flaw === "shared-backwards",
      ),
      step(
        msg("Two that share none make two 3-cycles, as in {switches} = {cycles}.", {
          switches: writeCycles([
            [a, b],
            [c, d],
          ]),
          cycles: two,
        }),
        msg(
          "The product must send {b} to {a}. The first bracket sends it to {c}, so the second must send {c} to {a}, as {cycle} does.",
          { a, b, c, cycle: writeCycles([[a, d, c]]) },
        ),
        flaw === "separate-wrong",
      ),
      step(
        msg("So every pair can be replaced by 3-cycles, which proves the claim."),
        msg("Two switches share two numbers, one or none, and each case is covered."),
      ),
    ],
    hint: msg(
      "Check each product by following its numbers, and check that no switch is left over.",
    ),
    demonstration: showPermutation(
      flaw === "separate-wrong" ? two : sharing,
      msg("Follow each number through the product."),
    ),
  };
}

export function oddOrder({ flaw, order }: Drawn<"oddOrder">): Argument {
  const count = flaw === "counts-added" ? `${order} + k` : `${order}k`;
  const parity = flaw === "counts-added" ? "odd" : "even";
  return {
    opening: msg("A permutation has order {order}. Is it even or odd?", { order }),
    steps: [
      step(msg("It is a product of some number of switches, say k."), msg("Every permutation is.")),
      step(
        msg("Done {order} times, it is a product of {count} switches.", { order, count }),
        msg("The list of k switches is written out {order} times, which makes {order}k.", {
          order,
        }),
        flaw === "counts-added",
      ),
      step(
        msg("That puts everything back, so {count} is even.", { count }),
        msg("The identity is even, however it is written."),
      ),
      step(
        msg(
          "So k is {parity, select, even {even} other {odd}}, and the permutation is {parity, select, even {even} other {odd}}.",
          { parity },
        ),
        flaw === "even-order"
          ? msg(
              "{order}k is even whatever k is. A single cycle of {order} has this order, and is odd.",
              { order },
            )
          : msg("{order} is odd, and odd times odd would be odd.", { order }),
        flaw === "even-order",
      ),
    ],
    hint: msg("Test each step on a single cycle of {order}.", { order }),
    demonstration: showPermutation(
      writeCycles([range(order, 1)]),
      msg("This one has order {order}. Look at its parity.", { order }),
    ),
  };
}
