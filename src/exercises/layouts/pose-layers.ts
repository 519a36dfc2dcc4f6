import { listArrangements } from "#maths/counting/arrangements.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { sum } from "#maths/lists.ts";
import { formatNumber, plural } from "#words/format.ts";
import { diagnose, marker, readCount, right, type Read, type Slip } from "../marking.ts";
import type { Field, Mark, Picture, Question } from "../question.ts";
import { depthsOf, halvesOf, turned, type Sort } from "./holes.ts";
import type { LayersProblem } from "./problems.ts";
import { COUNTED_HALVES, describeHoles, LONE_PIECE, showBognar } from "./wording.ts";

const SORTS = ["corner", "edge"] as const;
const LAYOUTS: Field = { name: "count", label: "Layouts", type: "number" };
const POSITIONS: Field = { name: "positions", label: "Positions", type: "number" };

/** The layouts of the corners and of the edges, at each turn that the problem asks about. */
function countByTurn(
  problem: LayersProblem,
  holesOf: (depths: number[]) => number[] = (depths) => depths,
): Record<Sort, number>[] {
  return (problem.task === "one-turn" ? [0] : [0, 1, 2, 3]).map((quarters) => {
    const count = (sort: Sort): number =>
      listArrangements(problem.pieces[sort], holesOf(depthsOf(turned(problem, quarters), sort)))
        .length;
    return { corner: count("corner"), edge: count("edge") };
  });
}

function totalOf(turns: readonly Record<Sort, number>[]): number {
  return sum(turns.map(({ corner, edge }) => corner * edge));
}

function orders(pieces: number): number {
  return Number(factorial(pieces));
}

function layoutSlips(problem: LayersProblem): Slip<number>[] {
  const turns = countByTurn(problem);
  const [corners, edges] = SORTS.map((sort) => sum(turns.map((turn) => turn[sort]))) as [
    number,
    number,
  ];
  const slips: Slip<number>[] = [
    [
      "added",
      corners + edges,
      "You have added the corners’ layouts to the edges’. Any layout of the corners goes with any layout of the edges, so multiply.",
    ],
    ["halves-counted", totalOf(countByTurn(problem, halvesOf)), COUNTED_HALVES],
  ];
  if (turns.length === 1) {
    return [
      ...slips,
      ...SORTS.map((sort): Slip<number> => [
        "one-sort-only",
        turns[0]![sort],
        `That is the count for the ${sort}s alone. A layout places the corner pieces and the edge pieces.`,
      ]),
    ];
  }
  return [
    ...slips,
    [
      "one-turn-only",
      totalOf(turns.slice(0, 1)),
      "That is right for the turn that is drawn. The upper layer has three more.",
    ],
    [
      "turns-alike",
      4 * totalOf(turns.slice(0, 1)),
      "The four turns are not all alike. When two blocked holes line up, the count changes.",
    ],
    [
      "turns-mixed",
      corners * edges,
      "Corners and edges turn together. Multiply their counts at each turn, and only then add the four turns.",
    ],
  ];
}

function judge(problem: LayersProblem, read: Read, working: string): Mark {
  const total = totalOf(countByTurn(problem));
  const { corner, edge } = problem.pieces;
  const positions = total * orders(corner) * orders(edge);
  const count = read(LAYOUTS, readCount);
  const given = problem.task === "positions" ? read(POSITIONS, readCount) : positions;
  if (count !== total) {
    const advice = `There are ${count < total ? "more" : "fewer"} layouts than that. Mark each place as double, single or closed, then count the corners and the edges apart.`;
    return diagnose(LAYOUTS, count, layoutSlips(problem), advice);
  }
  if (given === positions) return right(working);
  const slips: Slip<number>[] = [
    [
      "sorts-mixed",
      total * orders(corner + edge),
      "The layouts are right, but a corner piece never reaches an edge. Arrange the two sorts apart.",
    ],
    [
      "orders-added",
      total * (orders(corner) + orders(edge)),
      "The layouts are right. Any order of the corner pieces goes with any order of the edge pieces, so multiply the two.",
    ],
    [
      "parity-assumed",
      positions / 2,
      "The layouts are right, but there is nothing to halve: the question counts every order of the pieces.",
    ],
  ];
  return diagnose(
    POSITIONS,
    given,
    slips,
    "The layouts are right. In one layout, how many orders can the corner pieces take? And the edge pieces?",
  );
}

function promptOf({ task, pieces, quarters }: LayersProblem): string {
  const puzzle = quarters === undefined ? "a cousin of Bognar’s puzzle" : "Bognar’s puzzle";
  const start = `These layers of ${puzzle} lie one on the other and hold ${pieces.corner} corner pieces and ${pieces.edge} edge pieces.`;
  const ask = {
    "one-turn": "How many layouts are there at this turn?",
    "all-turns": "How many layouts are there, over all four turns of the upper layer?",
    positions:
      "How many layouts are there over all four turns, and how many positions if the pieces all differ?",
  }[task];
  return `${start} ${ask} ${LONE_PIECE}`;
}

export function poseLayers(problem: LayersProblem): Question {
  const { task, pieces, upper, lower, quarters } = problem;
  const turns = countByTurn(problem);
  const total = totalOf(turns);
  const positions = total * orders(pieces.corner) * orders(pieces.edge);
  const products = `${turns.map(({ corner, edge }) => `${corner} × ${edge}`).join(" + ")} = ${total} layouts.`;
  const arranged = `${total} × ${pieces.corner}! × ${pieces.edge}! = ${formatNumber(positions)} positions.`;
  const working = task === "positions" ? `${products} ${arranged}` : products;
  const holesAt = (turn: number, sort: Sort): string =>
    describeHoles(depthsOf(turned(problem, turn), sort));
  const listed = (sort: Sort): Picture => {
    const depths = depthsOf(problem, sort).filter((depth) => depth > 0);
    return {
      type: "holes",
      caption: `The ${sort}s, at the turn drawn`,
      depths,
      layouts: listArrangements(pieces[sort], depths),
    };
  };
  return {
    prompt: promptOf(problem),
    picture: { type: "layers", upper, lower },
    fields: task === "positions" ? [LAYOUTS, POSITIONS] : [LAYOUTS],
    answers: {
      count: String(total),
      ...(task === "positions" && { positions: String(positions) }),
    },
    key: working,
    hints: [
      "A place that is open in both layers is a double hole. One that is open in just one layer is a single hole.",
      `As drawn, the corners have ${holesAt(0, "corner")}, and the edges have ${holesAt(0, "edge")}. Count the layouts of each, and multiply.`,
      task === "one-turn"
        ? `The corner pieces can lie in ${turns[0]!.corner} ways.`
        : `The turn that is drawn has ${turns[0]!.corner} × ${turns[0]!.edge} layouts. Turn the upper layer a quarter at a time, and see which blocked holes line up.`,
    ],
    solution: {
      steps: [
        ...turns.map(
          (counts, turn) =>
            `${turn === 0 ? "As drawn" : `After ${plural(turn, "quarter turn")} clockwise`}, ${SORTS.map((sort) => `the ${sort}s have ${holesAt(turn, sort)} (${counts[sort]} ways)`).join(" and ")}.`,
        ),
        `Corners and edges are independent, so multiply: ${products}`,
        ...(task === "positions"
          ? [`In each layout, each sort of piece can come in any order: ${arranged}`]
          : []),
      ],
      pictures: SORTS.map(listed),
      demonstration: showBognar(quarters),
    },
    mark: marker((read) => judge(problem, read, working)),
  };
}
