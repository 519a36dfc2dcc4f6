import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { play, sameBoard, writeBoard, type Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { anyShuffle } from "#maths/sliding/shuffle.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Thumbnail } from "#puzzles/sliding/thumbnail.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { ENDINGS } from "#puzzles/proof-figures/endings.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";

const finishing = defineJob(() => import("./finish.job.ts"));

/** Milliseconds a move, when the game finishes itself. */
const PACE = 260;

export function TwoEndings({ value }: { value: { board: Board; finished: boolean } }): JSX.Element {
  const { board, finished } = value;
  const { set, replace } = useWidget();
  const [help, setHelp] = useState<{ from: Board; played: number }>();
  const job = useJob(finishing, help?.from);
  const route = job.status === "done" ? job.answer!.moves : "";
  const isOnRoute = help && sameBoard(board, play(help.from, route.slice(0, help.played)));
  const nextMove = isOnRoute ? route[help.played] : undefined;
  const own = ENDINGS.find((ending) => analyse(board, ending.board).solvable)!;
  const other = ENDINGS.find((ending) => ending !== own)!;

  function slide(moves: string): void {
    const next = play(board, moves);
    set({ board: writeBoard(next), finished: finished || sameBoard(next, own.board) || undefined });
  }

  useEffect(() => {
    if (!help || !nextMove) return;
    const timer = setTimeout(() => {
      setHelp({ ...help, played: help.played + 1 });
      slide(nextMove);
    }, PACE);
    return () => clearTimeout(timer);
  }, [help, nextMove]);

  function takeOver(moves: string): void {
    setHelp(undefined);
    slide(moves);
  }

  function deal(): void {
    setHelp(undefined);
    replace({ board: writeBoard(anyShuffle(board, Math.random)), finished: undefined });
  }

  return (
    <div class="column">
      <div class="row centred picture" style={{ gap: "0.7em 2.5em" }}>
        <PlayBoard board={board} onMoves={takeOver} />
        <div class="row centred" style={{ gap: "1.2em" }}>
          {ENDINGS.map((ending) => (
            <Thumbnail
              board={ending.board}
              caption={
                finished && ending === own
                  ? t("Reached {ending}", { ending: ending.name })
                  : t("Ending {ending}", { ending: ending.name })
              }
            />
          ))}
        </div>
      </div>

      <Controls class="row centred">
        <Button icon="shuffle" onClick={deal}>
          {t("New game")}
        </Button>
        <Button
          icon={nextMove ? "pause" : "play"}
          disabled={sameBoard(board, own.board)}
          data-step={finished || help ? undefined : "next"}
          onClick={() => setHelp(nextMove ? undefined : { from: board, played: 0 })}
        >
          {nextMove ? t("Stop") : t("Finish it for me")}
        </Button>
      </Controls>
      <Verdict open={finished || "always"} tone={sameBoard(board, own.board) ? "good" : "plain"}>
        {finished
          ? rich("<b>This game ends {own}.</b> Can you make it end {other} as well?", {
              own: own.name,
              other: other.name,
            })
          : t("Put 1 to 6 in order, and see which ending you get.")}
      </Verdict>
      {job.status === "failed" && <JobStatus job={job} />}
    </div>
  );
}
