import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { writeBoard, writeSize, type Board } from "#maths/sliding/board.ts";
import { Controls } from "#ui/controls.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { WidgetLink } from "#ui/other-widget.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { t } from "#words/message.ts";
import type { SampleProps } from "../../source.ts";

const BOARD_AT = defineJob(() => import("./sample.job.ts"), { keep: true });

export default function SlidingSample({
  input: goal,
  depth,
  index,
  children,
}: SampleProps<Board>): VNode {
  const job = useJob(BOARD_AT, { goal, depth, index });
  // The last board stays until the next arrives, so that its tiles slide and nothing jumps.
  const last = useRef(goal);
  if (writeSize(last.current) !== writeSize(goal)) last.current = goal;
  const board = (last.current = job.answer ?? last.current);
  const attributes = { size: writeSize(goal), board: writeBoard(board), goal: writeBoard(goal) };

  return (
    <div class="split">
      <div class="depths-drawing picture" aria-busy={!job.answer}>
        <BoardPicture board={board} goal={goal} />
      </div>
      <div class="column">
        {children}
        <Controls>
          <WidgetLink name="solver" attributes={attributes}>
            {t("Watch it solved")}
          </WidgetLink>
        </Controls>
        {job.status === "failed" && <JobStatus job={job} />}
      </div>
    </div>
  );
}
