import type { ComponentChildren, VNode } from "preact";
import type { JobState } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { Button } from "./button.tsx";
import css from "./job-status.css?inline";

interface JobStatusProps {
  job: JobState<unknown>;
  /** From 0 to 1, where that is known. */
  fraction?: number;
  /** What the job is doing now. */
  children?: ComponentChildren;
}

/** Progress and a way to stop; after a stop or a failure, a way to start again. */
export function JobStatus({ job, fraction, children }: JobStatusProps): VNode | null {
  useStyles(css);
  if (job.status === "idle" || job.status === "done") return null;
  const working = job.status === "working";
  return (
    <div class="job-status controls">
      {working ? (
        <div>
          <p class="note">{children ?? t("Searching…")}</p>
          <progress aria-label={t("Progress of the search")} value={fraction} />
        </div>
      ) : (
        <p class={job.message ? "fault" : "note"} role="alert">
          {job.message ?? t("You stopped the search.")}
        </p>
      )}
      <Button onClick={working ? job.cancel : job.restart}>
        {working ? t("Stop") : t("Search again")}
      </Button>
    </div>
  );
}
