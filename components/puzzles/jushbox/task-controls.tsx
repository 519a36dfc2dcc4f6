import type { ComponentChildren, VNode } from "preact";
import { COLUMNS, formatBox, type Task } from "#maths/jushbox/box.ts";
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
import { t } from "#words/message.ts";
import css from "./task-controls.css?inline";
import { titleOf } from "./task.ts";

const SCRAMBLE_MOVES = 400;

interface TaskProps {
  task: Task;
  /** The progress to forget when the task changes. */
  also: Patch;
  children?: ComponentChildren;
}

/** The named objective that a task is, if it is one. */
function objectiveOf(task: Task): Objective | undefined {
  const size = task.start.length;
  return objectives(size).find(({ goal }) => sameTask({ start: startingBox(size), goal }, task));
}

/** Poses an objective, or the first where a box of this size has no such one. */
function posing(size: number, id?: string): Patch {
  const named = objectives(size);
  return {
    start: undefined,
    goal: formatBox((named.find((own) => own.id === id) ?? named[0]!).goal),
  };
}

/** The named objectives, and a scramble. */
function TaskPicker({ task, also, children }: TaskProps): VNode {
  useStyles(css);
  const { set } = useWidget();
  const size = task.start.length;
  const mix = (): void =>
    set({
      ...also,
      start: formatBox(scramble(task.goal, SCRAMBLE_MOVES, Math.random)),
      goal: formatBox(task.goal),
    });

  return (
    <Setup class="row jb-picker">
      <Select
        label={t("Objective")}
        unset={t("Your own")}
        options={objectives(size).map((objective) => [objective.id, titleOf(objective)])}
        value={objectiveOf(task)?.id}
        onChange={(id) => set({ ...also, ...posing(size, id) })}
      />
      <Button icon="shuffle" onClick={mix}>
        {t("Scramble")}
      </Button>
      {children}
    </Setup>
  );
}

interface TaskControlsProps extends TaskProps {
  /** What of `also` survives a new goal: moves made from the start are as legal as before. */
  kept?: Patch;
  /** Stands beside Scramble. */
  beside?: ComponentChildren;
}

/** The ways to change the task. `children` are more fields. On the projector all of it folds away. */
export function TaskControls({
  task,
  also,
  kept,
  beside,
  children,
}: TaskControlsProps): VNode | null {
  const { fault, locked, projecting, set, state } = useWidget();
  // An absent start or goal follows from the other, so it is written down before that changes.
  const pinned = (name: keyof Task): Patch =>
    state[name]?.trim() ? {} : { [name]: formatBox(task[name]) };
  if (locked && !fault) return null;
  const note = t("Stacks row by row, bottom piece first, with - for an empty stack.");
  const picker = <TaskPicker {...{ task, also }}>{beside}</TaskPicker>;
  return (
    <>
      {!projecting && picker}
      <Fold title={t("Change the task")} holds={["start", "goal", "moves"]}>
        {projecting && picker}
        <Setup class="row">
          <Choice
            label={t("Size")}
            options={[
              [COLUMNS, t("One row")],
              [COLUMNS * COLUMNS, t("Whole box")],
            ]}
            value={task.start.length}
            onChange={(size) => set({ ...also, ...posing(size, objectiveOf(task)?.id) })}
          />
        </Setup>
        <Field
          attribute="start"
          label={t("Start")}
          shown={formatBox(task.start)}
          lines={1}
          note={note}
          also={{ ...also, ...pinned("goal") }}
        />
        <Field
          attribute="goal"
          label={t("Goal")}
          shown={formatBox(task.goal)}
          lines={1}
          also={{ ...also, ...kept, ...pinned("start") }}
        />
        {children}
      </Fold>
    </>
  );
}
