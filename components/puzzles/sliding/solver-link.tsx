import type { JSX } from "preact";
import { orderedBoard, sameBoard, writeBoard, type Board } from "#maths/sliding/board.ts";
import { WidgetLink } from "#ui/other-widget.tsx";
import { t } from "#words/message.ts";
import { useWidget } from "#runtime/context.ts";
import { boardPatch } from "./problem.ts";

export function SolverLink({ board, goal }: { board: Board; goal: Board }): JSX.Element {
  const { answerHidden } = useWidget();
  const attributes = boardPatch(board);
  if (!sameBoard(goal, orderedBoard(goal))) attributes.goal = writeBoard(goal);
  if (answerHidden) attributes["hide-answer"] = "true";
  return (
    <WidgetLink name="solver" attributes={attributes}>
      {t("Open in the solver")}
    </WidgetLink>
  );
}
