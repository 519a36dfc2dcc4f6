import type { VNode } from "preact";
import type { Stage } from "#maths/sliding/solve/method.ts";
import type { Part } from "#maths/sliding/solve/plan.ts";
import { Controls } from "#ui/controls.tsx";
import { Select } from "#ui/options.tsx";
import { t } from "#words/message.ts";

export interface PlacedStage extends Stage {
  /** The steps of the whole solution at which the stage begins and ends. */
  readonly start: number;
  readonly end: number;
}

export function placeStages(stages: readonly Stage[]): PlacedStage[] {
  let end = 0;
  return stages.map((stage) => ({ ...stage, start: end, end: (end += stage.moves.length) }));
}

export function namePart({ shape, number = 0 }: Part): string {
  return t(
    "{shape, select, row {Row {number}} column {Column {number}} square {Last square} other {The line}}",
    { shape, number },
  );
}

export function describeStage({ kind, tiles }: Stage): string {
  const [first, second] = tiles as [number, number];
  switch (kind) {
    case "single":
      return t("Bring {first} home. Take the blank round in front of it, slide it, and repeat.", {
        first,
      });
    case "pair":
      return t(
        "Park {first} in the home of {second}, with {second} just behind it. Then wheel both in together.",
        { first, second },
      );
    case "untangle":
      return t(
        "Park {first} in the home of {second}. That traps {second}, so take both out and line them up again. Then wheel them in together.",
        { first, second },
      );
    case "round":
      return t("Turn {tiles} round their square until they are home.", { tiles });
    case "along":
      return t("The tiles are already in order. Slide the blank along to its home.");
  }
}

interface StageMenuProps {
  stages: readonly PlacedStage[];
  current: PlacedStage | undefined;
  onStep(step: number): void;
}

/** Jumps to the start of a row or column. */
export function StageMenu({ stages, current, onStep }: StageMenuProps): VNode {
  const parts = new Map<Part, { start: number; end: number }>();
  for (const { part, start, end } of stages) {
    if (end > start) parts.set(part, { start: parts.get(part)?.start ?? start, end });
  }
  return (
    <Controls class="column">
      <Select
        label={t("Stage")}
        unset={t("Finished")}
        options={[...parts].map(([part, { start, end }]) => [
          start,
          t("{part}: {count, plural, one {# move} other {# moves}}", {
            part: namePart(part),
            count: end - start,
          }),
        ])}
        value={current && parts.get(current.part)?.start}
        onChange={onStep}
      />
    </Controls>
  );
}
