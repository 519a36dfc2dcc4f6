import type { JSX } from "preact";
import { orderedBoard, sameBoard, writeBoard, type Board } from "#maths/sliding/board.ts";
import { WidgetLink } from "#ui/other-widget.tsx";
import { boardPatch } from "./problem.ts";

export function SolverLink({ board, goal }: { board: Board; goal: Board }): JSX.Element {
  const attributes = boardPatch(board);
  if (!sameBoard(goal, orderedBoard(goal))) attributes.goal = writeBoard(goal);
  return (
    <WidgetLink name="solver" attributes={attributes}>
      Open in the solver
    </WidgetLink>
  );
}
