import { range } from "../../lists.ts";
import { BLANK, cellOf, reverseMoves, type Board } from "../board.ts";
import { isLine, withoutBlank } from "../parity.ts";
import { planLines, type Line, type Part } from "./plan.ts";
import { Workbench } from "./workbench.ts";

export interface Stage {
  /** The stages of one part share this object. */
  readonly part: Part;
  /**
   * `single`: one tile is carried home. `pair`: the last two of a line go in together.
   * `untangle`: the same, but they have first to be got out of each other's cells.
   * `round`: the last three tiles ride round their square. `along`: the board is a single line.
   */
  readonly kind: "single" | "pair" | "untangle" | "round" | "along";
  /** The tiles that are home for good when the stage ends. */
  readonly tiles: readonly number[];
  readonly moves: string;
}

/**
 * When the last two tiles of a line sit in each other's cells, the blank takes this trip round the
 * block of six at the end of the line, numbered in pairs inwards. It leaves them ready to go in.
 */
const UNTANGLE = [0, 1, 3, 5, 4, 2, 3, 1, 0, 2, 4, 5, 3, 2];

/**
 * Solves a solvable board as a person would: rows until two are left, then columns until a square
 * is left.
 */
export function solveByMethod(board: Board, goal: Board): Stage[] {
  const bench = new Workbench(board);
  if (isLine(board)) {
    bench.sendBlank(cellOf(goal, BLANK));
    return [
      {
        part: { shape: "line" },
        kind: "along",
        tiles: withoutBlank(goal),
        moves: bench.takeMoves(),
      },
    ];
  }
  const { lines, square } = planLines(goal, "rows first");
  return [
    ...lines.flatMap((line) => finishLine(bench, goal, line)),
    finishSquare(bench, goal, square),
  ];
}

export function movesOf(stages: readonly Stage[]): string {
  return stages.map((stage) => stage.moves).join("");
}

export function finishLine(bench: Workbench, goal: Board, { part, length, cell }: Line): Stage[] {
  const stages = range(length - 2).map((along): Stage => {
    const tile = goal.tiles[cell(along, 0)]!;
    bench.carry(tile, cell(along, 0));
    return { part, kind: "single", tiles: [tile], moves: bench.takeMoves() };
  });
  const block = range(6).map((place) => cell(length - 2 + (place % 2), place >> 1));
  const tiles = block.slice(0, 2).map((home) => goal.tiles[home]!);
  const kind = placePair(bench, tiles[0]!, tiles[1]!, block);
  return [...stages, { part, kind, tiles, moves: bench.takeMoves() }];
}

/** Parks the first tile in the corner with the second behind it, then wheels both into place. */
function placePair(
  bench: Workbench,
  first: number,
  second: number,
  block: number[],
): Stage["kind"] {
  let kind: Stage["kind"] = "pair";
  const [beside, corner, behindBeside, behindCorner] = block as [number, number, number, number];
  if (bench.tiles[beside] !== first || bench.tiles[corner] !== second) {
    bench.carry(first, corner);
    if (bench.blank === beside) bench.walk([behindBeside]);
    if (bench.tiles[beside] === second) {
      kind = "untangle";
      bench.sendBlank(behindBeside);
      bench.walk(UNTANGLE.map((place) => block[place]!));
    }
    bench.carry(second, behindCorner);
    bench.sendBlank(beside);
    bench.walk([corner, behindCorner]);
    bench.pinned[behindCorner] = 0;
  }
  bench.pinned[beside] = bench.pinned[corner] = 1;
  return kind;
}

/** The twelve boards that a square can reach form one ring, so go round it the shorter way. */
export function finishSquare(bench: Workbench, goal: Board, square: readonly number[]): Stage {
  const start = square.indexOf(bench.blank);
  let solvedAfter = -1;
  for (const step of range(12)) {
    if (square.every((cell) => bench.tiles[cell] === goal.tiles[cell])) solvedAfter = step;
    bench.walk([square[(start + step + 1) % 4]!]);
  }
  if (solvedAfter < 0) throw new RangeError("The board cannot be solved.");
  const ring = bench.takeMoves();
  return {
    part: { shape: "square" },
    kind: "round",
    tiles: square.map((cell) => goal.tiles[cell]!).filter((tile) => tile !== BLANK),
    moves: solvedAfter <= 6 ? ring.slice(0, solvedAfter) : reverseMoves(ring.slice(solvedAfter)),
  };
}
