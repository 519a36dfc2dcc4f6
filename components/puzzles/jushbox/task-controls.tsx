import type { ComponentChildren, VNode } from "preact";
import { type Box, COLUMNS, formatBox, type Task } from "#maths/jushbox/box.ts";
import { type Objective, objectives, startingBox } from "#maths/jushbox/objectives.ts";
import { scramble } from "#maths/jushbox/scramble.ts";
import { sameTask } from "#maths/jushbox/symmetry.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Fold, Setup } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Select } from "#ui/options.tsx";
import css from "./task-controls.css?inline";
import { titleOf } from "./task.ts";

const SCRAMBLE_MOVES = 400;

interface TaskProps {
  task: Task;
  /** The progress to forget when the task changes. */
  also: Patch;
}

/** The named objectives, for the whole box or one row, and a scramble. */
export function TaskPicker({ task, also }: TaskProps): VNode {
  useStyles(css);
  const { set } = useWidget();
  const size = task.start.length;
  const named = objectives(size);
  const chosen = named.find(({ goal }) => sameTask({ start: startingBox(size), goal }, task));
  const pose = (start: Box | undefined, goal: Box): void =>
    set({ ...also, start: start && formatBox(start), goal: formatBox(goal) });
  const choose = (list: Objective[], id?: string): void =>
    pose(undefined, (list.find((objective) => objective.id === id) ?? list[0]!).goal);

  return (
    <Setup class="row jb-picker">
      <Select
        label="Objective"
        unset="Your own"
        options={named.map((objective) => [objective.id, titleOf(objective)])}
        value={chosen?.id}
        onChange={(id) => choose(named, id)}
      />
      <Choice
        label="Size"
        options={[
          [COLUMNS, "One row"],
          [COLUMNS * COLUMNS, "Whole box"],
        ]}
        value={size}
        onChange={(next) => choose(objectives(next), chosen?.id)}
      />
      <Button
        icon="shuffle"
        onClick={() => pose(scramble(task.goal, SCRAMBLE_MOVES, Math.random), task.goal)}
      >
        Scramble
      </Button>
    </Setup>
  );
}

export function TaskFields({
  task,
  also,
  children,
}: TaskProps & { children?: ComponentChildren }): VNode | null {
  const { fault, locked } = useWidget();
  if (locked && !fault) return null;
  const note = "Stacks row by row, bottom piece first, with - for an empty stack.";
  return (
    <Fold title="Type your own" open={Boolean(fault)}>
      <Field
        attribute="start"
        label="Start"
        shown={formatBox(task.start)}
        lines={1}
        {...{ note, also }}
      />
      <Field attribute="goal" label="Goal" shown={formatBox(task.goal)} lines={1} also={also} />
      {children}
    </Fold>
  );
}
