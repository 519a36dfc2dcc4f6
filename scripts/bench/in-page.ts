// The half of the benchmark that runs in Chromium.
import { bognarDepths, type BognarTable } from "#maths/bognar/depths.ts";
import { plainBognarLayers } from "#maths/bognar/plain-depths.ts";
import { finish } from "#maths/search/job.ts";
import { searchLayers } from "#maths/search/plain-search.ts";
import { MOVES, orderedBoard, slide } from "#maths/sliding/board.ts";
import { slidingDepths } from "#maths/sliding/depths.ts";

export { peakMemory, solveAll, solveEachAfresh } from "./solving.ts";

export interface Timed {
  readonly time: number;
  readonly counts: readonly number[];
}

const TWO_BY_FIVE = orderedBoard({ rows: 2, cols: 5 });

function timed(work: () => number[]): Timed {
  const start = performance.now();
  const counts = work();
  return { time: performance.now() - start, counts };
}

export function fastDepths(table: BognarTable | "2x5"): Timed {
  return timed(() => finish(table === "2x5" ? slidingDepths(TWO_BY_FIVE) : bognarDepths(table)));
}

export function plainDepths(table: BognarTable | "2x5"): Timed {
  const search = (): unknown[][] =>
    table === "2x5"
      ? searchLayers(
          [TWO_BY_FIVE],
          (board) => MOVES.flatMap((move) => slide(board, move) ?? []),
          (board) => String.fromCharCode(...board.tiles),
        )
      : plainBognarLayers(table);
  return timed(() => search().map((layer) => layer.length));
}

/** Sets attributes on the page's one widget, making it if need be, and times its next result. */
export function timeWidget(name: string, attributes: Record<string, string>): Promise<Timed> {
  const start = performance.now();
  const tag = `oddswap-${name}`;
  const element = document.querySelector(tag) ?? document.createElement(tag);
  return new Promise((resolve, reject) => {
    element.addEventListener("oddswap-result", (event) => {
      const { status, counts = [], message } = (event as CustomEvent).detail;
      if (status === "ready") resolve({ time: performance.now() - start, counts });
      if (status === "error") reject(new Error(message));
    });
    for (const [key, text] of Object.entries(attributes)) element.setAttribute(key, text);
    if (!element.isConnected) document.body.append(element);
  });
}

/** Notes, until told to stop, the longest time for which the page could not run a timer. */
export function watchPauses(): () => { longest: number; results: number } {
  const seen = { longest: 0, results: 0 };
  let last = performance.now();
  const tick = (): void => {
    seen.longest = Math.max(seen.longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick);
  addEventListener("oddswap-result", () => seen.results++);
  return () => {
    clearInterval(timer);
    tick();
    return seen;
  };
}

/** Adds a `solver` for each problem at once, and times them until all are ready. */
export async function timeSolvers(problems: readonly Record<string, string>[]): Promise<number> {
  const start = performance.now();
  const finishes = problems.map((attributes) => {
    const element = document.createElement("oddswap-solver");
    for (const [key, text] of Object.entries(attributes)) element.setAttribute(key, text);
    document.body.append(element);
    return new Promise((resolve) => {
      element.addEventListener("oddswap-result", (event) => {
        if ((event as CustomEvent).detail.status !== "working") resolve(event);
      });
    });
  });
  await Promise.all(finishes);
  return performance.now() - start;
}
