import { Pool } from "./pool.ts";
import { Runner, type Start } from "./runner.ts";
import type { Report } from "./slices.ts";
import serve from "./worker.job.ts";

let pool: Pool<Start<unknown, unknown>> | undefined;

/** The widget in use comes first, then those in view. */
function urgencyOf(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  const isInView = bottom > 0 && top < innerHeight;
  return isInView ? 1 + Number(element.matches(":focus-within")) : 0;
}

/** Gives a job to the page's pool on behalf of an element, and returns a way to withdraw it. */
export function submit<Input, Answer>(
  start: Start<Input, Answer>,
  input: Input,
  element: Element,
  report: (news: Report<Answer>) => void,
  wait: () => void,
): () => void {
  pool ??= new Pool((kind) => new Runner(kind, serve));
  const withdraw = pool.submit(start as Start<unknown, unknown>, input, {
    report,
    wait,
    urgency: () => urgencyOf(element),
  });
  return () => withdraw(!element.isConnected);
}
