import type { JSX } from "preact";
import { orderedBoard, writeBoard } from "#maths/sliding/board.ts";
import type { Patch } from "#runtime/definition.ts";
import { Field } from "#ui/field.tsx";
import { tryBoard, type Problem } from "./problem.ts";

export interface ProblemProps {
  readonly problem: Problem;
  /** What else to change with the problem, such as moves to forget. */
  readonly also?: Patch;
}

export function BoardField({ problem, also }: ProblemProps): JSX.Element {
  // A board written in rows says its own size, and an earlier choice must not contradict it.
  const resizes = (text: string): boolean =>
    /\S\s*[\n/]\s*\S/.test(text) && Boolean(tryBoard(text));
  return (
    <Field
      attribute="board"
      label="Board"
      lines={1}
      shown={writeBoard(problem.board)}
      note={problem.notes.board}
      also={(text) => (resizes(text) ? { ...also, size: undefined } : { ...also })}
    />
  );
}

export function GoalField({ problem, also }: ProblemProps): JSX.Element {
  return (
    <Field
      attribute="goal"
      label="Goal"
      lines={1}
      shown={writeBoard(orderedBoard(problem.goal))}
      note={problem.notes.goal}
      also={also}
    />
  );
}
