import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { finish } from "#maths/search/job.ts";
import { msg, say, type Words } from "#words/message.ts";
import { useStage } from "../context.ts";
import { LOAD_FAILURE } from "../load-failure.ts";
import { whenOnline } from "../network.ts";
import type { Start } from "./runner.ts";
import type { Report } from "./slices.ts";

export interface JobDefinition<Input, Answer> {
  readonly load: () => Promise<{ default: Start<Input, Answer> }>;
  /** Finished answers by input, if they are kept. */
  readonly answers?: Map<string, Answer>;
}

interface Progress<Answer> {
  readonly status: "idle" | "working" | "done" | "cancelled" | "failed";
  /** The latest answer for the present input, never one for an earlier input. */
  readonly answer?: Answer;
  /** Whether it has had to wait behind other work. */
  readonly hasWaited?: boolean;
  readonly failure?: Words;
}

export interface JobState<Answer> extends Progress<Answer> {
  /** Why it failed. */
  readonly message?: string;
  cancel(): void;
  restart(): void;
}

const KEPT_ANSWERS = 50;

const brokeOff = (error: string): Words => msg("The search broke off ({error}).", { error });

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
  const { still, element } = useStage();
  const key = input === undefined ? undefined : JSON.stringify(input);
  const [attempt, setAttempt] = useState(0);
  const [, refresh] = useState({});

  // Each request has its own record, so a late report cannot land on a newer request.
  const request = useMemo((): { progress: Progress<Answer>; withdraw?(): void } => {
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

  function hear(news: Report<Answer>): void {
    update(news.status === "failed" ? { status: "failed", failure: brokeOff(news.message) } : news);
  }

  function wait(): void {
    if (!request.progress.hasWaited) update({ status: "working", hasWaited: true });
  }

  useLayoutEffect(() => {
    if (request.progress.status !== "working") return;
    Promise.all([job.load(), import("./submit.ts")]).then(
      ([start, { submit }]) => {
        if (request.progress.status !== "working") return;
        request.withdraw = submit(start.default, input!, element!, hear, wait);
      },
      () => {
        if (request.progress.status !== "working") return;
        update({ status: "failed", failure: LOAD_FAILURE });
        request.withdraw = whenOnline(() => setAttempt(attempt + 1));
      },
    );
    return () => {
      request.progress = { status: "cancelled" };
      request.withdraw?.();
    };
  }, [request]);

  const { answers } = job;
  if (still && answers && request.progress.status === "working") {
    still.waitFor(job.load().then((start) => answers.set(key!, finish(start.default(input!)))));
  }

  return {
    ...request.progress,
    message: request.progress.failure && say(request.progress.failure),
    cancel() {
      request.withdraw?.();
      update({ status: "cancelled" });
    },
    restart: () => setAttempt(attempt + 1),
  };
}
