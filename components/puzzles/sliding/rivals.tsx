import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sameBoard, writeBoard, writeSize, type Board } from "#maths/sliding/board.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";
import { analyse, isLine } from "#maths/sliding/parity.ts";
import { GAME_ID, readBoard } from "#readers/sliding/board.ts";
import { blankFirst, spiral } from "#readers/sliding/goals.ts";
import { attempt } from "#readers/text/attempt.ts";
import { AttributeReader } from "#runtime/attributes.ts";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { Rivals, type Rival } from "#ui/rivals.tsx";
import { msg, type Message } from "#words/message.ts";
import { analysisOf, readProblem, type Problem } from "./problem.ts";

type Finder = (problem: Problem, state: State) => Rival | undefined;

/** Course files often aim at another goal, and do not say so. */
function otherGoal({ board, goal }: Problem, state: State): Rival | undefined {
  if (!state.board || state.goal?.trim() || state.mode === "prise" || isLine(board))
    return undefined;
  if (analysisOf({ board, goal }).solvable) return undefined;
  // The notebook's own examples are known to mean the usual goal.
  if (Object.values(EXAMPLES).some((example) => sameBoard(example.board, board))) return undefined;
  const offers = [
    { goal: spiral(board), label: msg("Aim for the spiral"), patch: { goal: "spiral" } },
    { goal: blankFirst(board), label: msg("Aim for blank first"), patch: { goal: "blank first" } },
  ].filter((offer) => analyse(board, offer.goal).solvable);
  const words = msg("Some courses use another goal, which this board can reach.");
  return offers.length > 0 ? { words, offers } : undefined;
}

function reshaped(other: Board, words: Message): Rival {
  const label = msg("Read as {size}", { size: writeSize(other) });
  return { words, offers: [{ label, patch: { board: writeBoard(other) } }] };
}

function rowsFirst(_: Problem, { board: typed = "", moves, size }: State): Rival | undefined {
  if (moves || size) return undefined;
  const [, first, second, cells] = GAME_ID.exec(typed) ?? [];
  const other = first !== second && attempt(() => readBoard(`${first}x${second}\n${cells}`).board);
  if (!other) return undefined;
  return reshaped(other, msg("If this is not a game ID, its size may give the rows first."));
}

/** A spaced game ID is read rows first, like any other size. */
function widthFirst(
  { board }: Problem,
  { board: typed = "", moves, size }: State,
): Rival | undefined {
  if (moves || size) return undefined;
  const id = typed.replace(/\s/g, "");
  const other = !GAME_ID.test(typed) && GAME_ID.test(id) && attempt(() => readBoard(id).board);
  if (!other || other.rows === board.rows) return undefined;
  return reshaped(other, msg("If this is a game ID, its size gives the width first."));
}

/** A column from a spreadsheet or a program is often a square board's cells. */
function square({ board }: Problem, { moves, size, goal }: State): Rival | undefined {
  const side = Math.sqrt(board.rows);
  if (board.cols > 1 || side % 1 || side < 2 || moves || size || goal) return undefined;
  const other = { ...board, rows: side, cols: side };
  return reshaped(other, msg("This column could also be a square board, row by row."));
}

/** A Python tuple of a whole board looks just like one cycle through every tile. */
function tuple({ cycles = "" }: State): Rival | undefined {
  const isTuple = /^\s*\([\d\s]+(,[\d\s]+){3,}\)\s*$/.test(cycles);
  const board = isTuple && attempt(() => readBoard(cycles).board);
  if (!board || board.tiles.length !== cycles.split(",").length || board.rows < 3) return undefined;
  const patch = { board: writeBoard(board), cycles: undefined, size: undefined, step: undefined };
  return {
    words: msg("Round brackets make a cycle. These numbers could also be a board, row by row."),
    offers: [{ label: msg("Read as a board"), patch }],
  };
}

/** The likeliest rival. One is enough, since taking it changes what the others would say. */
export function rivalOf(state: State, answerHidden: boolean, also?: Finder): Rival | undefined {
  if (state.cycles?.trim()) return tuple(state);
  const problem = attempt(() =>
    readProblem(new AttributeReader(state, {}), EXAMPLES.threeCycles.board),
  );
  if (!problem) return undefined;
  const spelling = [rowsFirst, widthFirst, square, also]
    .map((find) => find?.(problem, state))
    .find(Boolean);
  return spelling ?? (answerHidden ? undefined : otherGoal(problem, state));
}

/** Offers the other likely readings of a sliding puzzle's attributes. `also` finds a widget's own. */
export function BoardRivals({ also }: { also?: Finder }): VNode {
  const { state, answerHidden, locked, controlsHidden, stage, fault } = useWidget();
  const isHalfTyped = fault?.attribute === "board" && !state.cycles?.trim();
  const isOpen = !locked && !controlsHidden && !stage.still && !isHalfTyped;
  const isTyped = Boolean(state.cycles?.trim() || state.board || state.moves);
  const rival = useMemo(
    () => (isOpen && isTyped ? rivalOf(state, answerHidden, also) : undefined),
    [JSON.stringify(state), answerHidden, isOpen],
  );
  return <Rivals rivals={rival ? [rival] : []} />;
}
