import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { finish } from "#maths/search/job.ts";
import { say } from "#words/message.ts";
import { useWidget } from "../context.ts";
import { LOAD_FAILURE } from "../load-failure.ts";
import { Runner, type Start } from "./runner.ts";

export interface JobDefinition<Input, Answer> {
  readonly load: () => Promise<{ default: Start<Input, Answer> }>;
  /** Finished answers by input, if they are kept. */
  readonly answers?: Map<string, Answer>;
}

interface Progress<Answer> {
  readonly status: "idle" | "working" | "done" | "cancelled" | "failed";
  /** The latest answer for the present input, never one for an earlier input. */
  readonly answer?: Answer;
  readonly message?: string;
}

export interface JobState<Answer> extends Progress<Answer> {
  cancel(): void;
  restart(): void;
}

const KEPT_ANSWERS = 50;

/**
 * `load` imports a file named `*.job.ts`, whose default export starts the job. With `keep`, the
 * widgets of a page share finished answers, and the build runs the job to draw the still.
 */
export function defineJob<Input, Answer>(
  load: JobDefinition<Input, Answer>["load"],
  { keep = false }: { keep?: boolean } = {},
): JobDefinition<Input, Answer> {
  return { load, answers: keep ? new Map() : undefined };
}

function keepAnswer<Answer>(answers: Map<string, Answer>, key: string, answer: Answer): void {
  answers.set(key, answer);
  if (answers.size > KEPT_ANSWERS) answers.delete(answers.keys().next().value!);
}

/** Runs a job whenever its input, which is plain JSON, changes. With `undefined` it is idle. */
export function useJob<Input, Answer>(
  job: JobDefinition<Input, Answer>,
  input: Input | undefined,
): JobState<Answer> {
  const { still } = useWidget().stage;
  const key = input === undefined ? undefined : JSON.stringify(input);
  const [attempt, setAttempt] = useState(0);
  const [, refresh] = useState({});
  const held = useMemo((): { runner?: Runner<Input, Answer> } => ({}), [job]);

  // Each request has its own record, so a late report cannot land on a newer request.
  const request = useMemo((): { progress: Progress<Answer> } => {
    if (key === undefined) return { progress: { status: "idle" } };
    const answer = job.answers?.get(key);
    return { progress: { status: answer === undefined ? "working" : "done", answer } };
  }, [job, key, attempt]);

  function update(news: Progress<Answer>): void {
    if (request.progress.status !== "working") return;
    if (news.status === "done" && job.answers) keepAnswer(job.answers, key!, news.answer!);
    request.progress = { ...request.progress, ...news };
    refresh({});
  }

  useLayoutEffect(() => {
    if (request.progress.status !== "working") return;
    Promise.all([job.load(), import("./worker.job.ts")]).then(
      ([start, serve]) => {
        if (request.progress.status !== "working") return;
        held.runner ??= new Runner(start.default, serve.default);
        held.runner.run(input!, update);
      },
      () => update({ status: "failed", message: say(LOAD_FAILURE) }),
    );
    return () => {
      request.progress = { status: "cancelled" };
      held.runner?.cancel();
    };
  }, [request]);
  useLayoutEffect(() => () => held.runner?.close(), [held]);

  const { answers } = job;
  if (still && answers && request.progress.status === "working") {
    still.waitFor(job.load().then((start) => answers.set(key!, finish(start.default(input!)))));
  }

  return {
    ...request.progress,
    cancel() {
      held.runner?.cancel();
      update({ status: "cancelled" });
    },
    restart: () => setAttempt(attempt + 1),
  };
}
