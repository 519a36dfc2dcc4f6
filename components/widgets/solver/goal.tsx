import type { VNode } from "preact";
import { orderedBoard, sameBoard, type Board } from "#maths/sliding/board.ts";
import { Thumbnail } from "#puzzles/sliding/thumbnail.tsx";

export function UnusualGoal({ goal }: { goal: Board }): VNode | null {
  return sameBoard(goal, orderedBoard(goal)) ? null : <Thumbnail board={goal} caption="Goal" />;
}
