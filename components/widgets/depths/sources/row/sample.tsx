import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatBox } from "#maths/jushbox/box.ts";
import { startingBox } from "#maths/jushbox/objectives.ts";
import { Controls } from "#ui/controls.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { WidgetLink } from "#ui/other-widget.tsx";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { t } from "#words/message.ts";
import type { SampleProps } from "../../source.ts";

const ROW_AT = defineJob(() => import("./sample.job.ts"), { keep: true });
const START = startingBox(3);

export default function RowSample({ depth, index, children }: SampleProps<null>): VNode {
  const job = useJob(ROW_AT, { depth, index });
  // The last row stays until the next arrives, so that nothing jumps.
  const last = useRef(START);
  const row = (last.current = job.answer ?? last.current);

  return (
    <div class="split">
      <div class="depths-drawing picture" aria-busy={!job.answer}>
        <BoxPicture stacks={row} />
      </div>
      <div class="column">
        {children}
        <Controls>
          <WidgetLink name="jushbox" attributes={{ start: formatBox(START), goal: formatBox(row) }}>
            {t("Try to reach it")}
          </WidgetLink>
        </Controls>
        {job.status === "failed" && <JobStatus job={job} />}
      </div>
    </div>
  );
}
