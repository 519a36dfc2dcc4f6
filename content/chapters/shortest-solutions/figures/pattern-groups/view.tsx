import type { VNode } from "preact";
import { sum } from "#maths/lists.ts";
import { cellOf, writeBoard, type Board } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import { tileDistances } from "#maths/sliding/solve/distances.ts";
import { Button } from "#ui/button.tsx";
import { Setup } from "#ui/controls.tsx";
import { cycleStyle } from "#puzzles/cycles/colours.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { SPLIT } from "./split.ts";
import css from "./styles.css?inline";

const lookUp = defineJob(() => import("./groups.job.ts"), { keep: true });
const GROUPS = SPLIT.map((cells) => cells.map((cell) => FIFTEEN.tiles[cell]!));

export function PatternGroupsView({ value: board }: { value: Board }): VNode {
  useStyles(css);
  const { replace, answerHidden } = useWidget();
  const job = useJob(lookUp, board);
  const needs = job.answer;
  const distances = tileDistances(board, FIFTEEN);
  return (
    <div class="column">
      <div class="pattern-groups picture">
        {GROUPS.map((tiles, group) => (
          <div key={group} style={cycleStyle(group)}>
            <BoardPicture
              board={board}
              label={t("Only {tiles} count here", { tiles })}
              colours={new Map(tiles.map((tile) => [tile, group]))}
            />
            <p>
              <b>
                {needs && !answerHidden
                  ? t("{count, plural, one {# move} other {# moves}}", { count: needs[group]! })
                  : "…"}
              </b>
              <span class="note">
                {t("distances: {total}", {
                  total: sum(tiles.map((tile) => distances[cellOf(board, tile)]!)),
                })}
              </span>
            </p>
          </div>
        ))}
      </div>
      <Setup class="row centred">
        <Button
          icon="shuffle"
          onClick={() => replace({ board: writeBoard(solvableShuffle(FIFTEEN, Math.random)) })}
        >
          {t("Another board")}
        </Button>
      </Setup>
      <Verdict>
        {needs
          ? t(
              "The tables say at least {terms} = {total, plural, one {# move} other {# moves}}. Distances alone say {plain}.",
              { terms: needs.join(" + "), total: sum(needs), plain: sum(distances) },
            )
          : t("Looking up the tables…")}
      </Verdict>
      {job.status === "failed" && <JobStatus job={job} />}
    </div>
  );
}
