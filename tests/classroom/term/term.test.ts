// For a longer run: SEED=7 STEPS=5000 npx vitest run tests/classroom/term
import { afterAll, expect, it, vi } from "vitest";
import { useDrafts } from "../../components/tools/composer/drafts.ts";
import { seededRandom } from "#maths/random.ts";
import { newTerm } from "./term.ts";

const SEED = Number(process.env.SEED ?? 1880);
const STEPS = Number(process.env.STEPS ?? 450);
const TERM = 150;
const HOUR = 3_600_000;

useDrafts();
afterAll(() => void vi.useRealTimers());

const seen = new Set<unknown>();
const seeds = Array.from({ length: Math.ceil(STEPS / TERM) }, (_, at) => SEED + at);

it.each(seeds)(
  "gives the model's marks and loses no work, in term %i",
  { timeout: 120_000 },
  async (seed) => {
    vi.spyOn(Math, "random").mockImplementation(seededRandom(`ids ${seed}`));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 0, 4) });
    const term = newTerm(seededRandom(`term ${seed}`));
    const done: string[] = [];
    try {
      while (done.length < TERM) {
        const name = term.next();
        done.push(name);
        vi.setSystemTime(Date.now() + HOUR);
        await term.actions[name]();
        if (done.length % 10 === 0) await term.audit();
      }
    } catch (error: any) {
      error.message += `\nSEED=${seed}, step ${done.length}, after ${done.slice(-12).join(", ")}`;
      throw error;
    }
    for (const own of term.seen) seen.add(own);
  },
);

it.skipIf(process.env.SEED)("has met the cases that it is there for", () => {
  const cases = [
    ...["marked", "held", "ahead", "given back", "followed up", "asked which key", "said the same"],
    ...["own set", "marked words", "overruled", "typed ids", "version 1 marked", "version 1 held"],
    ...["changed since marked", "other cards", "no board", "same key", "version 1 reworded"],
  ];
  expect(cases.filter((own) => !seen.has(own))).toEqual([]);
});
