import type { VNode } from "preact";
import { buildChain } from "#maths/group/chain.ts";
import { knownPuzzle } from "#maths/group/families.ts";
import { cyclesIn, identity, isEven } from "#maths/group/images.ts";
import { surveyOf } from "#maths/group/survey.ts";
import { countSwitches } from "#maths/permutation/permutation.ts";
import { finish } from "#maths/search/job.ts";
import { PuzzlePicture } from "#puzzles/group/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Setup } from "#ui/controls.tsx";
import { Slider } from "#ui/options.tsx";
import { rich } from "#ui/rich.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";

export const [FEWEST, MOST] = [5, 22];

export function TopSpinParity({ value: size }: { value: number }): VNode {
  const { set } = useWidget();
  const puzzle = knownPuzzle({ family: "top-spin", size });
  const { share, order } = surveyOf(finish(buildChain(puzzle.moves)), puzzle.moves);
  return (
    <div class="column">
      <div class="row centred" style={{ height: "11em" }}>
        <PuzzlePicture puzzle={puzzle} position={identity(size)} height={11} />
      </div>
      <Setup>
        <Slider
          label={t("Counters")}
          min={FEWEST}
          max={MOST}
          value={size}
          onChange={(counters) => set({ counters })}
        />
      </Setup>
      <Answer>
        <div>
          {puzzle.moves.map((move, index) => (
            <p key={index}>
              {rich(
                "{move, select, S {A slide is one long cycle} other {A spin is two pairs}}: {switches} switches, which is {isEven, select, true {<even>even</even>} other {<odd>odd</odd>}}.",
                {
                  move: puzzle.names[index]!,
                  switches: countSwitches(cyclesIn(move)),
                  isEven: isEven(move),
                },
              )}
            </p>
          ))}
        </div>
      </Answer>
      <Verdict tone={share === "even-half" ? "even" : "plain"}>
        {share === "everything"
          ? rich("<b>Every permutation</b> can be reached.")
          : share === "even-half"
            ? rich("Only <b>the even half</b> can be reached.")
            : rich("Only <b>{order, number} permutations</b> can be reached: less than half.", {
                order,
              })}
      </Verdict>
    </div>
  );
}
