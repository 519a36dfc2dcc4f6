import type { JSX } from "preact";
import { range } from "#maths/lists.ts";
import { cyclesAsFound } from "#maths/sliding/argument.ts";
import { cellOf, orderedBoard, switchCells } from "#maths/sliding/board.ts";
import { fromCycles } from "#maths/permutation/permutation.ts";
import { boardOf } from "#maths/sliding/parity.ts";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { Slider } from "#ui/options.tsx";
import { fromHome } from "#puzzles/sliding/arrows.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";

const GOAL = orderedBoard({ rows: 3, cols: 4 });

/** Along the top row and back along the next, so that no arrows cross. */
function loopOf(length: number): number[] {
  const back = Math.floor(length / 2);
  return [...range(length - back, 1), ...range(back, GOAL.cols + 1).toReversed()];
}

export function CycleCost({ value }: { value: { length: number; step: number } }): JSX.Element {
  const { length, step } = value;
  const { set } = useWidget();
  const loop = loopOf(length);
  const board = loop
    .slice(0, step)
    .reduce(
      (before, tile) => switchCells(before, cellOf(before, tile), cellOf(GOAL, tile)),
      boardOf(fromCycles([loop]), GOAL),
    );
  const cycles = cyclesAsFound(board, GOAL, loop);

  function remark(): string {
    if (step === 0) return t("A cycle of {length} tiles, none of them at home.", { length });
    if (cycles.length > 0)
      return t("Switch {step} sends tile {tile} home, and leaves a cycle of {left}.", {
        step,
        tile: loop[step - 1]!,
        left: length - step,
      });
    return t(
      "The last switch sends two home at once: {step, plural, one {# switch} other {# switches}} for {length} tiles.",
      { step, length },
    );
  }

  return (
    <Beside
      picture={
        <BoardPicture
          board={board}
          colours={cycleColours(cycles)}
          arrows={cycles.flat().map((tile) => fromHome(board, GOAL, tile, 0))}
        />
      }
    >
      <Controls>
        <Slider
          label={t("Tiles in the cycle")}
          min={2}
          max={8}
          value={length}
          onChange={(n) => set({ length: n, step: undefined })}
        />
      </Controls>
      <Stepper
        step={step}
        last={length - 1}
        hidesLength
        pace={1300}
        onStep={(n) => set({ step: n })}
      />
      <Brackets cycles={cycles} />
      <Verdict open tone={cycles.length > 0 ? "plain" : "good"}>
        {remark()}
      </Verdict>
    </Beside>
  );
}
