import type { VNode } from "preact";
import { orderedBoard, play } from "#maths/sliding/board.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

export const GOAL = orderedBoard({ rows: 3, cols: 3 });

export function HardestView({ value }: { value: { scrambles: string[]; step: number } }): VNode {
  const { set } = useWidget();
  const last = value.scrambles[0]!.length;
  const step = Math.min(value.step, last);
  return (
    <div class="column">
      <div class="row centred picture" style={{ "--board-cell": "min(3.4em, 12cqi)", gap: "1em" }}>
        {value.scrambles.map((moves, index) => (
          <BoardPicture
            board={play(GOAL, moves.slice(0, last - step))}
            label={t("Board {number}", { number: index + 1 })}
          />
        ))}
      </div>

      <Stepper unit="Move" pace={450} step={step} last={last} onStep={(step) => set({ step })} />
      <Verdict open tone={step === last ? "good" : "plain"}>
        {step === last
          ? t("Both are solved.")
          : t("Each is {left, plural, one {# move} other {# moves}} from the goal.", {
              left: last - step,
            })}
      </Verdict>
    </div>
  );
}
