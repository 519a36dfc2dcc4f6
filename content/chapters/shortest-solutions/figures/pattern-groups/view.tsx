import type { VNode } from "preact";
import { sum } from "#maths/lists.ts";
import { cellOf, writeBoard, type Board } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import { tileDistances } from "#maths/sliding/solve/distances.ts";
import { listInWords, plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Setup } from "#ui/controls.tsx";
import { cycleStyle } from "#puzzles/cycles/colours.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import { SPLIT } from "./split.ts";
import css from "./styles.css?inline";

const lookUp = defineJob(() => import("./groups.job.ts"), { keep: true });
const GROUPS = SPLIT.map((cells) => cells.map((cell) => FIFTEEN.tiles[cell]!));

export function PatternGroupsView({ value: board }: { value: Board }): VNode {
  useStyles(css);
  const { set } = useWidget();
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
              label={`Only ${listInWords(tiles)} count here`}
              colours={new Map(tiles.map((tile) => [tile, group]))}
            />
            <p>
              <b>{needs ? plural(needs[group]!, "move") : "…"}</b>
              <span class="note">
                distances: {sum(tiles.map((tile) => distances[cellOf(board, tile)]!))}
              </span>
            </p>
          </div>
        ))}
      </div>
      <Verdict open>
        {needs
          ? `The tables say at least ${needs.join(" + ")} = ${plural(sum(needs), "move")}. Distances alone say ${sum(distances)}.`
          : "Looking up the tables…"}
      </Verdict>
      {job.status === "failed" && <JobStatus job={job} />}
      <Setup>
        <Button
          icon="shuffle"
          onClick={() => set({ board: writeBoard(solvableShuffle(FIFTEEN, Math.random)) })}
        >
          Another board
        </Button>
      </Setup>
    </div>
  );
}
