import { listArrangements } from "#maths/counting/arrangements.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { range, sum } from "#maths/lists.ts";
import { listInWords, plural } from "#words/format.ts";
import { writeSum } from "../boards.ts";
import { diagnose, marker, readCount, right, type Slip } from "../marking.ts";
import type { Field, Question } from "../question.ts";
import { halvesOf } from "./holes.ts";
import type { HolesProblem } from "./problems.ts";
import { COUNTED_HALVES, describeHoles, LONE_PIECE, showBognar } from "./wording.ts";

const LAYOUTS: Field = { name: "count", label: "Layouts", type: "number" };

export function poseHoles({ depths, pieces }: HolesProblem): Question {
  const pairsIn = (layout: readonly number[]): number => layout.filter((here) => here === 2).length;
  const layouts = listArrangements(pieces, depths).sort((a, b) => pairsIn(a) - pairsIn(b));
  const total = layouts.length;
  const cases = range(depths.length + 1)
    .map((pairs) => ({
      pairs,
      count: layouts.filter((layout) => pairsIn(layout) === pairs).length,
    }))
    .filter(({ count }) => count > 0);
  const spaces = sum(depths) - pieces;
  const slips: Slip<number>[] = [
    ["halves-counted", listArrangements(pieces, halvesOf(depths)).length, COUNTED_HALVES],
    [
      "pieces-told-apart",
      total * Number(factorial(pieces)),
      "You have told the pieces apart. They are identical, so only the number in each hole matters.",
    ],
    [
      "no-empty-double",
      layouts.filter((layout) => layout.every((here, hole) => depths[hole]! - here < 2)).length,
      "You have missed the layouts in which a double hole is completely empty.",
    ],
    [
      "no-full-double",
      layouts.filter((layout) => pairsIn(layout) === 0).length,
      "You have missed the layouts in which two pieces share a double hole.",
    ],
    [
      "all-double",
      listArrangements(
        pieces,
        depths.map(() => 2),
      ).length,
      "That would be right if every hole were double. A single hole has room for only one piece.",
    ],
  ];
  const summary = listInWords(
    cases.map(
      ({ pairs, count }) =>
        `${count} with ${pairs === 0 ? "no double hole" : plural(pairs, "double hole")} full`,
    ),
  );
  return {
    prompt: `In how many ways can ${pieces} identical pieces lie in these holes? ${LONE_PIECE}`,
    picture: {
      type: "holes",
      caption: `${describeHoles(depths)}, from the side`,
      depths,
      layouts: [depths.map(() => 0)],
    },
    fields: [LAYOUTS],
    answers: { count: String(total) },
    key: `${total} layouts: ${summary}.`,
    hints: [
      `A layout is just a list of how many pieces are in each hole, such as ${layouts[0]!.join(", ")}.`,
      spaces < pieces
        ? `There is room for ${sum(depths)}, so ${spaces} spaces are left over. It is quicker to place the spaces than the pieces.`
        : "Work in a fixed order, so that nothing is missed and nothing is counted twice.",
      `Sort the layouts by how many double holes are full. There ${cases[0]!.count === 1 ? "is" : "are"} ${cases[0]!.count} with ${cases[0]!.pairs || "none"} full.`,
    ],
    solution: {
      steps: [
        `Sort the layouts by their full double holes: ${summary}.`,
        `That makes ${writeSum(cases.map(({ count }) => count))} in all.`,
      ],
      pictures: [{ type: "holes", caption: `All ${total} layouts`, depths, layouts }],
      demonstration: showBognar(),
    },
    mark: marker((read) => {
      const count = read(LAYOUTS, readCount);
      if (count === total) return right(`There are ${total}: ${summary}.`);
      const advice = count < total ? "There are more than that." : "There are fewer than that.";
      return diagnose(
        LAYOUTS,
        count,
        slips,
        `${advice} List the number in each hole, in a fixed order, and check that each list adds up to ${pieces}.`,
      );
    }),
  };
}
