import { listArrangements } from "#maths/counting/arrangements.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { sum } from "#maths/lists.ts";
import { msg, type Words } from "#words/message.ts";
import {
  answersFrom,
  diagnose,
  marker,
  readCount,
  right,
  type Read,
  type Slip,
} from "../marking.ts";
import type { Field, Mark, Picture, Question } from "../question.ts";
import { sentences } from "../wording.ts";
import { depthsOf, halvesOf, turned, type Sort } from "./holes.ts";
import type { LayersProblem } from "./problems.ts";
import { COUNTED_HALVES, countPlaces, LONE_PIECE, showBognar } from "./wording.ts";

const SORTS = ["corner", "edge"] as const;
const LAYOUTS: Field = { name: "count", label: msg("Layouts"), type: "number" };
const POSITIONS: Field = { name: "positions", label: msg("Positions"), type: "number" };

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
      msg(
        "You have added the corners’ layouts to the edges’. Any layout of the corners goes with any layout of the edges, so multiply.",
      ),
    ],
    ["halves-counted", totalOf(countByTurn(problem, halvesOf)), COUNTED_HALVES],
  ];
  if (turns.length === 1) {
    return [
      ...slips,
      ...SORTS.map((sort): Slip<number> => [
        "one-sort-only",
        turns[0]![sort],
        msg(
          "That is the count for the {sort, select, corner {corners} other {edges}} alone. A layout places the corner pieces and the edge pieces.",
          { sort },
        ),
      ]),
    ];
  }
  return [
    ...slips,
    [
      "one-turn-only",
      totalOf(turns.slice(0, 1)),
      msg("That is right for the turn that is drawn. The upper layer has three more."),
    ],
    [
      "turns-alike",
      4 * totalOf(turns.slice(0, 1)),
      msg("The four turns are not all alike. When two blocked holes line up, the count changes."),
    ],
    [
      "turns-mixed",
      corners * edges,
      msg(
        "Corners and edges turn together. Multiply their counts at each turn, and only then add the four turns.",
      ),
    ],
  ];
}

function positionSlips({ pieces: { corner, edge } }: LayersProblem, total: number): Slip<number>[] {
  return [
    [
      "sorts-mixed",
      total * orders(corner + edge),
      msg(
        "The layouts are right, but a corner piece never reaches an edge. Arrange the two sorts apart.",
      ),
    ],
    [
      "orders-added",
      total * (orders(corner) + orders(edge)),
      msg(
        "The layouts are right. Any order of the corner pieces goes with any order of the edge pieces, so multiply the two.",
      ),
    ],
    [
      "parity-assumed",
      (total * orders(corner) * orders(edge)) / 2,
      msg(
        "The layouts are right, but there is nothing to halve: the question counts every order of the pieces.",
      ),
    ],
  ];
}

function judge(problem: LayersProblem, read: Read, working: Words): Mark {
  const total = totalOf(countByTurn(problem));
  const { corner, edge } = problem.pieces;
  const positions = total * orders(corner) * orders(edge);
  const count = read(LAYOUTS, readCount);
  const given = problem.task === "positions" ? read(POSITIONS, readCount) : positions;
  if (count !== total) {
    const advice = msg(
      "There are {isLow, select, true {more} other {fewer}} layouts than that. Mark each place as double, single or closed, then count the corners and the edges apart.",
      { isLow: count < total },
    );
    return diagnose(LAYOUTS, count, layoutSlips(problem), advice);
  }
  if (given === positions) return right(working);
  return diagnose(
    POSITIONS,
    given,
    positionSlips(problem, total),
    msg(
      "The layouts are right. In one layout, how many orders can the corner pieces take? And the edge pieces?",
    ),
  );
}

function promptOf({ task, pieces, quarters }: LayersProblem): Words {
  const start = msg(
    "These layers of {isReal, select, true {Bognar’s puzzle} other {a cousin of Bognar’s puzzle}} lie one on the other and hold {corner} corner pieces and {edge} edge pieces.",
    { ...pieces, isReal: quarters !== undefined },
  );
  const ask = {
    "one-turn": msg("How many layouts are there at this turn?"),
    "all-turns": msg("How many layouts are there, over all four turns of the upper layer?"),
    positions: msg(
      "How many layouts are there over all four turns, and how many positions if the pieces all differ?",
    ),
  }[task];
  return sentences(start, ask, LONE_PIECE);
}

export function poseLayers(problem: LayersProblem): Question {
  const { task, pieces, upper, lower, quarters } = problem;
  const turns = countByTurn(problem);
  const total = totalOf(turns);
  const positions = total * orders(pieces.corner) * orders(pieces.edge);
  const products = msg("{sum} = {total} layouts.", {
    sum: turns.map(({ corner, edge }) => `${corner} × ${edge}`).join(" + "),
    total,
  });
  const arranged = msg("{total} × {corner}! × {edge}! = {positions, number} positions.", {
    ...pieces,
    total,
    positions,
  });
  const working = task === "positions" ? sentences(products, arranged) : products;
  const placesAt = (turn: number, sort: Sort): Words =>
    msg(
      "the {sort, select, corner {corners} other {edges}} have {doubles, plural, =0 {no double place} one {# double place} other {# double places}} and {singles, plural, =0 {no single place} one {# single place} other {# single places}}",
      { sort, ...countPlaces(depthsOf(turned(problem, turn), sort)) },
    );
  const listed = (sort: Sort): Picture => {
    const depths = depthsOf(problem, sort).filter((depth) => depth > 0);
    return {
      type: "holes",
      caption: msg("The {sort, select, corner {corners} other {edges}}, at the turn drawn", {
        sort,
      }),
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
      msg(
        "A place that is open in both layers is a double place. One that is open in just one layer is a single place.",
      ),
      msg("As drawn, {corners}, and {edges}. Count the layouts of each, and multiply.", {
        corners: placesAt(0, "corner"),
        edges: placesAt(0, "edge"),
      }),
      task === "one-turn"
        ? msg("The corner pieces can lie in {corner} ways.", turns[0])
        : msg(
            "The turn that is drawn has {corner} × {edge} layouts. Turn the upper layer a quarter at a time, and see which blocked holes line up.",
            turns[0],
          ),
    ],
    solution: {
      steps: [
        ...turns.map((counts, turn) =>
          msg(
            "{turn, plural, =0 {As drawn} one {After # quarter turn clockwise} other {After # quarter turns clockwise}}, {corners} ({corner} ways) and {edges} ({edge} ways).",
            { ...counts, turn, corners: placesAt(turn, "corner"), edges: placesAt(turn, "edge") },
          ),
        ),
        msg("Corners and edges are independent, so multiply: {products}", { products }),
        ...(task === "positions"
          ? [
              msg("In each layout, each sort of piece can come in any order: {arranged}", {
                arranged,
              }),
            ]
          : []),
      ],
      pictures: SORTS.map(listed),
      demonstration: showBognar(quarters),
    },
    mark: marker((read) => judge(problem, read, working)),
    tempting: () => [
      ...answersFrom(LAYOUTS, layoutSlips(problem)),
      ...answersFrom(POSITIONS, positionSlips(problem, total)),
    ],
  };
}
