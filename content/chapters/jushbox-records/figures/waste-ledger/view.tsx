import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { articleSteps } from "#maths/jushbox/article.ts";
import { crossings, forcedMoves, wasteByMove } from "#maths/jushbox/crossings.ts";
import { inColumns, startingBox } from "#maths/jushbox/objectives.ts";
import { recordFor } from "#maths/jushbox/records.ts";
import { inSteps, movesOf } from "#maths/jushbox/steps.ts";
import { range, sum } from "#maths/lists.ts";
import { Controls } from "#ui/controls.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { PlaybackStepper, StepList, usePlayback } from "#puzzles/jushbox/playback.tsx";
import { describeStep } from "#puzzles/jushbox/step-words.ts";
import { Choice } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { Border } from "./border.tsx";
import css from "./styles.css?inline";

export const SOLUTIONS = ["article", "record"] as const;

const TASK = { start: startingBox(), goal: inColumns("RYB") };
const FLOWS = crossings(TASK.start, TASK.goal);
const ROW_NAMES = [msg("Back row"), msg("Middle row"), msg("Front row")];

interface Ledger {
  solution: (typeof SOLUTIONS)[number];
  step: number;
}

export function WasteLedgerView({ value: { solution, step } }: { value: Ledger }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const steps = useMemo(
    () => inSteps(solution === "article" ? movesOf(articleSteps(TASK)!) : recordFor(TASK)!.moves),
    [solution],
  );
  const playback = usePlayback(TASK.start, steps, step);
  const wasteAfter = (moves: typeof playback.done): number[] => {
    const charges = wasteByMove(TASK.start, moves, FLOWS);
    return range(3).map((row) =>
      sum(charges.map((charge) => (charge.row === row ? charge.waste : 0))),
    );
  };
  const waste = wasteAfter(playback.done);
  const finished = playback.step === steps.length;
  const added =
    sum(waste) - sum(wasteAfter(movesOf(steps.slice(0, Math.max(0, playback.step - 1)))));

  function remark(): string {
    const forced = forcedMoves(FLOWS);
    if (playback.step === 0)
      return t("{forced} moves are forced. Nothing is wasted yet.", { forced });
    if (finished)
      return t(
        "{forced} forced + {waste} wasted = {count, plural, one {# move} other {# moves}}.",
        { forced, waste: waste.join(" + "), count: playback.done.length },
      );
    return t("{deed} That wastes {added, plural, =0 {nothing} other {#}}.", {
      deed: describeStep(steps[playback.step - 1]!),
      added,
    });
  }

  return (
    <div class="split">
      <div class="jb-ledger picture">
        <BoxPicture stacks={playback.shown.box} numbered>
          <Border />
        </BoxPicture>
        {wasteAfter(playback.shown.done).map((wasted, row) => (
          <div key={row}>
            <p class="label">{say(ROW_NAMES[row]!)}</p>
            <p>
              {rich("<big>{wasted}</big> wasted", {
                wasted,
                big: (words) => <span class="big">{words}</span>,
              })}
            </p>
            <p class="jb-tokens" aria-hidden="true">
              {range(wasted).map((token) => (
                <i key={token} />
              ))}
            </p>
          </div>
        ))}
      </div>
      <div class="column">
        <Controls>
          <Choice
            label={t("Solution // of a puzzle")}
            options={[
              ["article", t("Scherphuis’s")],
              ["record", t("The record")],
            ]}
            value={solution}
            onChange={(next) => set({ solution: next, step: undefined })}
          />
        </Controls>
        <PlaybackStepper playback={playback} />
        <Verdict open tone={finished ? "good" : "plain"}>
          {remark()}
        </Verdict>
        <StepList playback={playback} />
      </div>
    </div>
  );
}
