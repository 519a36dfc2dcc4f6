import type { Runner } from "./runner.ts";
import type { Report } from "./slices.ts";

type Engine = Pick<Runner, "run" | "cancel" | "close">;

export interface Watcher {
  report(news: Report<unknown>): void;
  /** Told again and again while other work goes first. */
  wait?(): void;
  /** The higher, the sooner it is served. */
  urgency(): number;
}

/** One input to one kind of job, however many widgets wait for it. */
interface Task<Kind> {
  readonly kind: Kind;
  readonly key: string;
  readonly input: unknown;
  readonly watchers: Set<Watcher>;
  latest?: Report<unknown>;
}

interface Lane<Kind> {
  readonly engine: Engine;
  task?: Task<Kind>;
  idle?: ReturnType<typeof setTimeout>;
}

const LANES = 3;
/** A worker keeps its tables for the next request, but not for ever. */
const IDLE_MS = 60_000;
/** After its widget has left the page, it waits only for one that takes its place. */
const PARTING_MS = 1000;
/** How often waiting work is ranked again, since the reader may have scrolled. */
const REVIEW_MS = 300;

/**
 * Shares a few workers among a page's searches. Each kind of job has one worker at most, so its
 * tables are built and held once. More urgent work displaces less, which later starts again.
 */
export class Pool<Kind> {
  readonly #engineFor: (kind: Kind) => Engine;
  readonly #tasks = new Set<Task<Kind>>();
  /** In order of last use. */
  readonly #lanes = new Map<Kind, Lane<Kind>>();
  #review?: ReturnType<typeof setTimeout>;
  #isDue = false;

  constructor(engineFor: (kind: Kind) => Engine) {
    this.#engineFor = engineFor;
  }

  /** Asks for an answer, and returns a way to stop: `forGood` if no other request will follow. */
  submit(kind: Kind, input: unknown, watcher: Watcher): (forGood?: boolean) => void {
    const key = JSON.stringify(input);
    const same = [...this.#tasks].find((task) => task.kind === kind && task.key === key);
    const task = same ?? { kind, key, input, watchers: new Set() };
    this.#tasks.add(task);
    task.watchers.add(watcher);
    if (task.latest) watcher.report(task.latest);
    this.#planSoon();
    return (forGood) => {
      task.watchers.delete(watcher);
      if (task.watchers.size === 0 && this.#tasks.delete(task)) this.#planSoon();
      const lane = this.#lanes.get(kind);
      if (forGood && lane && ![...this.#tasks].some((other) => other.kind === kind)) {
        this.#rest(kind, lane, PARTING_MS);
      }
    };
  }

  #planSoon(): void {
    if (!this.#isDue) queueMicrotask(() => this.#plan());
    this.#isDue = true;
  }

  /** The most urgent task of each of the most urgent kinds. A tie goes to one that is running. */
  #choose(): Map<Kind, Task<Kind>> {
    const rank = (task: Task<Kind>): number =>
      Math.max(...[...task.watchers].map((watcher) => watcher.urgency())) +
      (this.#lanes.get(task.kind)?.task === task ? 0.5 : 0);
    const tasks = [...this.#tasks];
    // Ranking makes the browser lay the page out, which a lone task can do without.
    const ranked = tasks.map((task) => ({ task, rank: tasks.length > 1 ? rank(task) : 0 }));
    const chosen = new Map<Kind, Task<Kind>>();
    for (const { task } of ranked.sort((a, b) => b.rank - a.rank)) {
      if (chosen.size < LANES && !chosen.has(task.kind)) chosen.set(task.kind, task);
    }
    return chosen;
  }

  #plan(): void {
    this.#isDue = false;
    const chosen = this.#choose();
    for (const [kind, lane] of this.#lanes) {
      if (lane.task && !chosen.has(kind)) this.#rest(kind, lane, IDLE_MS);
    }
    for (const task of chosen.values()) this.#start(task);
    for (const kind of this.#lanes.keys()) {
      if (this.#lanes.size > LANES && !chosen.has(kind)) this.#close(kind);
    }
    for (const task of this.#tasks) {
      if (chosen.get(task.kind) !== task) for (const watcher of task.watchers) watcher.wait?.();
    }
    clearTimeout(this.#review);
    if (this.#tasks.size > chosen.size) this.#review = setTimeout(() => this.#plan(), REVIEW_MS);
  }

  #start(task: Task<Kind>): void {
    const lane = this.#lanes.get(task.kind) ?? { engine: this.#engineFor(task.kind) };
    if (lane.task === task) return;
    this.#lanes.delete(task.kind);
    this.#lanes.set(task.kind, lane);
    clearTimeout(lane.idle);
    lane.task = task;
    lane.engine.run(task.input, (news) => {
      task.latest = news;
      if (news.status !== "working" && this.#tasks.delete(task)) this.#planSoon();
      for (const watcher of [...task.watchers]) watcher.report(news);
    });
  }

  #rest(kind: Kind, lane: Lane<Kind>, wait: number): void {
    lane.task = undefined;
    lane.engine.cancel();
    clearTimeout(lane.idle);
    lane.idle = setTimeout(() => this.#close(kind), wait);
  }

  #close(kind: Kind): void {
    const lane = this.#lanes.get(kind)!;
    clearTimeout(lane.idle);
    lane.engine.close();
    this.#lanes.delete(kind);
  }
}
