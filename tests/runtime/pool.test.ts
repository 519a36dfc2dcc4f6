import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Pool } from "#runtime/jobs/pool.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const engines: any[] = [];
  const started: string[] = [];
  const pool = new Pool<string>((kind) => {
    const engine: any = {
      kind,
      run(input, report) {
        started.push(`${kind} ${input}`);
        engine.report = report;
      },
      cancel: () => (engine.report = undefined),
      close: () => (engine.closed = true),
    };
    engines.push(engine);
    return engine;
  });
  function ask(kind: string, input: number, urgency = 1) {
    const asker: any = { heard: [], urgency };
    asker.withdraw = pool.submit(kind, input, {
      report: (news) => asker.heard.push(news),
      urgency: () => asker.urgency,
    });
    return asker;
  }
  const open = () => engines.filter(({ closed }) => !closed).map(({ kind }) => kind);
  async function finish(kind: string) {
    engines.findLast((engine) => engine.kind === kind).report({ status: "done", answer: kind });
    await vi.advanceTimersByTimeAsync(0);
  }
  return { engines, started, ask, open, finish };
}

it("does identical work once, and tells a latecomer how far it has got", async () => {
  const { engines, started, ask, finish } = setUp();
  const first = ask("solve", 1);
  await vi.advanceTimersByTimeAsync(0);
  engines[0].report({ status: "working", answer: 60 });
  const second = ask("solve", 1);
  first.withdraw();
  await finish("solve");
  expect(started).toEqual(["solve 1"]);
  expect(first.heard.map(({ status }) => status)).toEqual(["working"]);
  expect(second.heard.map(({ status }) => status)).toEqual(["working", "done"]);
});

it("gives one worker all the work of a kind, the visible first", async () => {
  const { engines, started, ask, finish } = setUp();
  [0, 0, 1].forEach((urgency, input) => ask("solve", input, urgency));
  await vi.advanceTimersByTimeAsync(0);
  for (let left = 3; left > 0; left--) await finish("solve");
  expect(started).toEqual(["solve 2", "solve 0", "solve 1"]);
  expect(engines).toHaveLength(1);
});

it("turns to a widget that is scrolled into view, and comes back", async () => {
  const { started, ask, finish } = setUp();
  const [top, bottom] = [ask("solve", 1, 1), ask("solve", 2, 0)];
  await vi.advanceTimersByTimeAsync(1000);
  [top.urgency, bottom.urgency] = [0, 1];
  await vi.advanceTimersByTimeAsync(1000);
  await finish("solve");
  expect(started).toEqual(["solve 1", "solve 2", "solve 1"]);
});

it("keeps three workers at most, and lets idle ones go", async () => {
  const { ask, open, finish } = setUp();
  for (const kind of "abcd") ask(kind, 1);
  await vi.advanceTimersByTimeAsync(0);
  expect(open()).toEqual(["a", "b", "c"]);
  await finish("b");
  expect(open()).toEqual(["a", "c", "d"]);
  for (const kind of "acd") await finish(kind);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(open()).toEqual([]);
});
