import type { Job } from "#maths/search/job.ts";

export type Report<Answer> =
  | { readonly status: "working" | "done"; readonly answer: Answer }
  | { readonly status: "failed"; readonly message: string };

/** Unlike a timer, a message is not delayed by nesting or by a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

const REPORT_EVERY_MS = 100;

/** Runs a job `sliceMs` at a time, until it ends or the returned function is called. */
export function runInSlices<Answer>(
  start: () => Job<Answer>,
  sliceMs: number,
  report: (news: Report<Answer>) => void,
): () => void {
  let cancelled = false;

  async function run(): Promise<void> {
    await nextTask();
    const job = start();
    let unreported: Answer | undefined;
    // Not at once: the page has only just drawn the question.
    let reportAt = performance.now() + REPORT_EVERY_MS;
    while (!cancelled) {
      const until = performance.now() + sliceMs;
      do {
        const step = job.next();
        if (step.done) {
          // Drawing the answer must not lengthen a slice.
          await nextTask();
          return cancelled ? undefined : report({ status: "done", answer: step.value });
        }
        unreported = step.value ?? unreported;
        if (unreported !== undefined && performance.now() >= reportAt) {
          report({ status: "working", answer: unreported });
          unreported = undefined;
          reportAt = performance.now() + REPORT_EVERY_MS;
        }
      } while (performance.now() < until);
      await nextTask();
    }
  }

  run().catch((error: unknown) => {
    if (!cancelled) report({ status: "failed", message: String(error) });
  });
  return () => (cancelled = true);
}
