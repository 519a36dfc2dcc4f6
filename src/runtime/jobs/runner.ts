import type { Job } from "#maths/search/job.ts";
import { chunkOf, pack } from "../pack.ts";
import { runInSlices, type Report } from "./slices.ts";
import type { Request } from "./worker.job.ts";

export type Start<Input, Answer> = (input: Input) => Job<Answer>;

const PAGE_SLICE_MS = 8;

/** Runs one kind of job, one request at a time: in a worker if it can, in the page if not. */
export class Runner {
  readonly #start: Start<unknown, unknown>;
  readonly #serve: unknown;
  #worker?: Worker;
  #workersFail = false;
  #ticket = 0;
  #cancelSlices?: () => void;

  constructor(start: Start<unknown, unknown>, serve: unknown) {
    this.#start = start;
    this.#serve = serve;
  }

  run(input: unknown, report: (news: Report<unknown>) => void): void {
    this.cancel();
    const ticket = this.#ticket;
    const runInPage = (): void => {
      this.#workersFail = true;
      this.#endWorker();
      if (ticket !== this.#ticket) return;
      this.#cancelSlices = runInSlices(() => this.#start(input), PAGE_SLICE_MS, report);
    };
    if (this.#workersFail) return runInPage();

    const chunk = chunkOf(this.#start);
    try {
      this.#worker ??= this.#createWorker(chunk);
    } catch {
      return runInPage();
    }
    // A CSP that forbids workers reports here, as does a worker that dies.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      runInPage();
    };
    this.#worker.onmessage = ({ data }) => data.ticket === this.#ticket && report(data.report);
    this.#worker.postMessage({ ticket, chunk, input } satisfies Request);
  }

  cancel(): void {
    this.#ticket++;
    this.#cancelSlices?.();
    this.#worker?.postMessage(null);
  }

  close(): void {
    this.cancel();
    this.#endWorker();
  }

  #createWorker(chunk: string): Worker {
    // From a blob, because a worker's URL may not cross origins or come from file://.
    const source = pack(chunkOf(this.#serve), [chunk]);
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    try {
      return new Worker(address);
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
