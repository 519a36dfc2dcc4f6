import type { VNode } from "preact";
import type { Stage } from "#maths/sliding/solve/method.ts";
import { listInWords, plural } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { Select } from "#ui/options.tsx";

export interface PlacedStage extends Stage {
  /** The steps of the whole solution at which the stage begins and ends. */
  readonly start: number;
  readonly end: number;
}

export function placeStages(stages: readonly Stage[]): PlacedStage[] {
  let end = 0;
  return stages.map((stage) => ({ ...stage, start: end, end: (end += stage.moves.length) }));
}

export function describeStage({ kind, tiles }: Stage): string {
  const [first, second] = tiles;
  switch (kind) {
    case "single":
      return `Bring ${first} home. Take the blank round in front of it, slide it, and repeat.`;
    case "pair":
      return `Park ${first} in the home of ${second}, with ${second} just behind it. Then wheel both in together.`;
    case "untangle":
      return `Park ${first} in the home of ${second}. That traps ${second}, so take both out and line them up again. Then wheel them in together.`;
    case "round":
      return `Turn ${listInWords(tiles)} round their square until they are home.`;
    case "along":
      return "The tiles are already in order. Slide the blank along to its home.";
  }
}

interface StageMenuProps {
  stages: readonly PlacedStage[];
  current: PlacedStage | undefined;
  onStep(step: number): void;
}

/** Jumps to the start of a row or column. */
export function StageMenu({ stages, current, onStep }: StageMenuProps): VNode {
  const parts = new Map<string, { start: number; end: number }>();
  for (const { part, start, end } of stages) {
    if (end > start) parts.set(part, { start: parts.get(part)?.start ?? start, end });
  }
  return (
    <Controls class="column">
      <Select
        label="Stage"
        unset="Finished"
        options={[...parts].map(([part, { start, end }]) => [
          part,
          `${part}: ${plural(end - start, "move")}`,
        ])}
        value={current?.part}
        onChange={(part) => onStep(parts.get(part)!.start)}
      />
    </Controls>
  );
}
