import type { VNode } from "preact";
import { orderedBoard, sameBoard, type Board } from "#maths/sliding/board.ts";
import { Thumbnail } from "#puzzles/sliding/thumbnail.tsx";
import { t } from "#words/message.ts";

export function UnusualGoal({ goal }: { goal: Board }): VNode | null {
  return sameBoard(goal, orderedBoard(goal)) ? null : (
    <Thumbnail board={goal} caption={t("Goal")} />
  );
}
