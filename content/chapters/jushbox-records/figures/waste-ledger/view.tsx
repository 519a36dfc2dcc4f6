import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { articleSteps } from "#maths/jushbox/article.ts";
import { crossings, forcedMoves, wasteByMove } from "#maths/jushbox/crossings.ts";
import { inColumns, startingBox } from "#maths/jushbox/objectives.ts";
import { recordFor } from "#maths/jushbox/records.ts";
import { inSteps, movesOf } from "#maths/jushbox/steps.ts";
import { range, sum } from "#maths/lists.ts";
import { plural } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { PlaybackStepper, StepList, usePlayback } from "#puzzles/jushbox/playback.tsx";
import { Choice } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Border } from "./border.tsx";
import css from "./styles.css?inline";

export const SOLUTIONS = ["article", "record"] as const;

const TASK = { start: startingBox(), goal: inColumns("RYB") };
const FLOWS = crossings(TASK.start, TASK.goal);
const ROW_NAMES = ["Back row", "Middle row", "Front row"];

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

  return (
    <div class="split">
      <div class="jb-ledger picture">
        <BoxPicture stacks={playback.shown.box} numbered>
          <Border />
        </BoxPicture>
        {wasteAfter(playback.shown.done).map((wasted, row) => (
          <div key={row}>
            <p class="label">{ROW_NAMES[row]}</p>
            <p>
              <span class="big">{wasted}</span> wasted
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
            label="Solution"
            options={[
              ["article", "The article’s"],
              ["record", "The record"],
            ]}
            value={solution}
            onChange={(next) => set({ solution: next, step: undefined })}
          />
        </Controls>
        <Verdict open tone={finished ? "good" : "plain"}>
          {playback.step === 0 && `${forcedMoves(FLOWS)} moves are forced. Nothing is wasted yet.`}
          {playback.step > 0 &&
            !finished &&
            `${steps[playback.step - 1]!.words} That wastes ${added || "nothing"}.`}
          {finished &&
            `${forcedMoves(FLOWS)} forced + ${waste.join(" + ")} wasted = ${plural(playback.done.length, "move")}.`}
        </Verdict>
        <PlaybackStepper playback={playback} />
        <StepList playback={playback} />
      </div>
    </div>
  );
}
