import type { VNode } from "preact";
import { writeImages, writeMoves } from "#maths/group/families.ts";
import { cyclesIn, withCycles } from "#maths/group/images.ts";
import { play } from "#maths/group/word.ts";
import { range } from "#maths/lists.ts";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { letterName } from "#puzzles/group/move-buttons.tsx";
import { PuzzlePicture } from "#puzzles/group/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Controls } from "#ui/controls.tsx";
import { Slider } from "#ui/options.tsx";
import { MoveTape } from "#ui/play/tape.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";

const COUNTERS = 8;
const WORD = [0, 1, ~0, ~1];

export function Commutator({ value }: { value: { shared: number; step: number } }): VNode {
  const { set } = useWidget();
  const { shared, step } = value;
  const cycles = [range(4), range(4 + shared, 4 - shared)];
  const moves = cycles.map((cycle) => withCycles(COUNTERS, [cycle]));
  const puzzle = { first: 1, names: ["a", "b"], moves };
  const position = play(moves, WORD.slice(0, step));
  const away = cyclesIn(position).flat();
  return (
    <div class="column">
      <PuzzlePicture puzzle={puzzle} position={position} colours={cycleColours([away])} />
      <div class="centred">
        <p class="note">{writeMoves(puzzle).join(", ")}</p>
        <MoveTape
          moves={WORD.map((letter) => letterName(puzzle, letter))}
          played={step}
          group={1}
        />
      </div>
      <Stepper
        step={step}
        last={WORD.length}
        unit="Move"
        pace={1200}
        onStep={(to) => set({ step: to })}
      />
      <Controls>
        <Slider
          label={t("Shared places")}
          min={0}
          max={2}
          value={shared}
          onChange={(count) => set({ shared: count })}
        />
      </Controls>
      <Verdict open>
        {t(
          "{count, plural, =0 {Every counter is at home.} other {# counters are away: {cycles}.}}",
          {
            count: away.length,
            cycles: writeImages(puzzle, position),
          },
        )}
      </Verdict>
    </div>
  );
}
