import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { buildChain } from "#maths/group/chain.ts";
import { knownPuzzle } from "#maths/group/families.ts";
import { identity } from "#maths/group/images.ts";
import { finish } from "#maths/search/job.ts";
import { PuzzlePicture } from "#puzzles/group/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { msg, t } from "#words/message.ts";

export const PUZZLES = ["hexagon", "rings", "cube"] as const;
type Name = (typeof PUZZLES)[number];

const KNOWN = {
  hexagon: { title: msg("Hexagon"), family: "dihedral", size: 6 },
  rings: { title: msg("Rings"), family: "rings", size: 5 },
  cube: { title: msg("Small cube"), family: "cube", size: 2 },
} as const;

export function ProductOfChoices({ value }: { value: { name: Name; step: number } }): VNode {
  const { set, answerHidden } = useWidget();
  const { name } = value;
  const puzzle = knownPuzzle(KNOWN[name]);
  const { degree, levels, order } = useMemo(() => finish(buildChain(puzzle.moves)), [name]);
  const step = Math.min(value.step, levels.length);
  const level = levels[step];
  // The marks are the answer to a step, so while it is hidden they come one step later.
  const marked = answerHidden ? levels[step - 1] : level;
  const factors = levels
    .slice(0, step + 1)
    .map(({ orbit }) => orbit.length)
    .join(" × ");
  return (
    <div class="column">
      <Controls class="row centred">
        <Choice
          label={t("Puzzle")}
          options={PUZZLES.map((option) => [option, KNOWN[option].title])}
          value={name}
          onChange={(option) => set({ puzzle: option, step: undefined })}
        />
      </Controls>
      <PuzzlePicture puzzle={puzzle} position={identity(degree)} height={12} lit={marked?.orbit} />
      <Stepper step={step} last={levels.length} pace={2000} onStep={(to) => set({ step: to })} />
      <Verdict open>
        {level
          ? t(
              "{later, select, true {With every earlier counter at home, counter} other {Counter}} {counter} can go to the {places} marked places. So far: {factors}.",
              { later: step > 0, counter: level.point + 1, places: level.orbit.length, factors },
            )
          : t("Now nothing else can move. There are {factors} = {order, number} positions.", {
              factors,
              order,
            })}
      </Verdict>
    </div>
  );
}
