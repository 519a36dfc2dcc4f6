import { expect } from "vitest";
import { dealProblems } from "#exercises/kind.ts";
import { LEVELS, TOPICS, type KindName, type Level } from "#exercises/kinds.ts";
import type { Question } from "#exercises/question.ts";
import { questionsOf, readSet, type SetAttributes } from "#exercises/set.ts";
import { range } from "#maths/lists.ts";
import { say } from "#words/message.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { searchLayers } from "#maths/search/plain-search.ts";

export interface Sample {
  level: Level;
  problem: any;
  question: Question;
}

export async function deal(
  kind: KindName,
  level: Level,
  seed: string,
  count: number,
  compose: ComposeOrder = "left-to-right",
): Promise<Sample[]> {
  const { default: maker } = await TOPICS[kind].load();
  return dealProblems(maker, { kind, level, seed }, count).map((problem) => ({
    level,
    problem,
    question: maker.pose(problem, compose),
  }));
}

/** 120 questions at each level, from several seeds. */
export async function sample(kind: KindName, compose?: ComposeOrder): Promise<Sample[]> {
  const sets = LEVELS.flatMap((level) =>
    ["a", "b", "c", "d"].map((seed) => deal(kind, level, seed, 30, compose)),
  );
  return (await Promise.all(sets)).flat();
}

/** Marks the question's own answers, with some of them changed. */
export function markWith(question: Question, changes: Record<string, string | number>) {
  const typed = Object.entries(changes).map(([name, value]) => [name, String(value)]);
  return question.mark({ ...question.answers, ...Object.fromEntries(typed) });
}

export const brackets = (cycles: number[][]) =>
  cycles.map((cycle) => `(${cycle.join(" ")})`).join("") || "()";

/** Follows a point through some cycles, from the first to the last. */
export const through = (cycles: number[][]) => (start: number) =>
  cycles.reduce(
    (at, cycle) => (cycle.includes(at) ? cycle[(cycle.indexOf(at) + 1) % cycle.length]! : at),
    start,
  );

/** Where a written permutation sends each point, found without the code under test. */
export function imagesOf({ form, top, bottom, cycles }: any, compose = "left-to-right") {
  if (form === "array") return (point: number) => bottom[top.indexOf(point)] ?? point;
  return through(compose === "left-to-right" ? cycles : cycles.toReversed());
}

/** Every position that some moves reach. */
export const closure = (moves: number[][]) =>
  searchLayers(
    [range(moves[0]!.length)],
    (at) => moves.map((move) => at.map((p) => move[p]!)),
    String,
  ).flat();

/** The cycles of a function on some points, found without the code under test. */
export function orbits(points: readonly number[], image: (point: number) => number): number[][] {
  const cycles: number[][] = [];
  for (const start of points) {
    if (image(start) === start || cycles.flat().includes(start)) continue;
    const cycle = [start];
    while (image(cycle.at(-1)!) !== start) cycle.push(image(cycle.at(-1)!));
    cycles.push(cycle);
  }
  return cycles;
}

/** Sorts a board by hand, one tile home at a time, and measures its blank's distance. */
export function byHand(tiles: readonly number[], goal: readonly number[], cols: number) {
  const row = [...tiles];
  let switches = 0;
  goal.forEach((owner, cell) => {
    if (row[cell] === owner) return;
    row[row.indexOf(owner)] = row[cell]!;
    row[cell] = owner;
    switches++;
  });
  const [blank, home] = [tiles.indexOf(0), goal.indexOf(0)];
  const down = Math.abs(Math.floor(blank / cols) - Math.floor(home / cols));
  const across = Math.abs((blank % cols) - (home % cols));
  const cycles = orbits(
    goal.toSorted((a, b) => a - b),
    (tile) => goal[tiles.indexOf(tile)]!,
  );
  return {
    switches,
    down,
    across,
    cycles,
    distance: down + across,
    solvable: (switches + down + across) % 2 === 0,
  };
}

export const usualOrder = (cells: number) =>
  Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);

type Learner = (problem: any) => string | number | undefined | false;

/**
 * Each learner works one field out in their own wrong way. Unless that happens to give the right
 * answer, it must be named as their mistake, or as another that gives the very same answer.
 */
export function expectMistakes(
  samples: Sample[],
  field: string | ((problem: any) => string),
  learners: Record<string, Learner>,
) {
  const named = new Set<string>();
  for (const { problem, question } of samples) {
    const name = typeof field === "string" ? field : field(problem);
    const given = Object.entries(learners)
      .map(([mistake, learner]) => [mistake, learner(problem)] as const)
      .filter(([, answer]) => answer !== undefined && answer !== false)
      .filter(([, answer]) => String(answer) !== question.answers[name]);
    const mistakeBehind = new Map<string, string>();
    for (const [, answer] of given) {
      const mark = markWith(question, { [name]: String(answer) });
      const suspects = given.filter(([, other]) => other === answer).map(([mistake]) => mistake);
      expect(mark).toMatchObject({ verdict: "wrong", field: name });
      expect(suspects, `${answer} for ${JSON.stringify(problem)}`).toContain(mark.mistake);
      expect(mistakeBehind.get(say(mark.feedback)) ?? mark.mistake).toBe(mark.mistake);
      mistakeBehind.set(say(mark.feedback), mark.mistake!);
      named.add(mark.mistake!);
    }
  }
  expect([...named].sort()).toEqual(Object.keys(learners).sort());
}

/** The same cycles in another order, each begun somewhere else, with other punctuation. */
export function respell(cycles: number[][], turn: number): string {
  const turned = cycles.map((cycle) => cycle.map((_, at) => cycle[(at + turn) % cycle.length]));
  const order = turned.map((_, at) => turned[(at + turn) % turned.length]);
  return order.map((cycle) => `(${cycle.join([" ", ",", ", ", " → "][turn % 4])})`).join(" ");
}

export async function loadQuestions(attributes: SetAttributes, code?: string): Promise<Question[]> {
  const set = readSet(attributes);
  return questionsOf((await TOPICS[set.kind].load()).default, set, code);
}

/** The tiles after sliding one of them, or undefined if it is not beside the blank. */
export function slid(tiles: readonly number[], cols: number, tile: number): number[] | undefined {
  const [a, b] = [tiles.indexOf(0), tiles.indexOf(tile)];
  const steps =
    Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
  return b >= 0 && steps === 1 ? tiles.with(a, tile).with(b, 0) : undefined;
}

/** Every board within some slides of this one, with its distance, by trying every slide. */
export function reachable(
  { tiles, cols }: { tiles: readonly number[]; cols: number },
  most = Infinity,
) {
  const found = new Map([[String(tiles), 0]]);
  for (const [key, distance] of found) {
    if (distance === most) break;
    const now = key.split(",").map(Number);
    for (const next of now.map((tile) => slid(now, cols, tile))) {
      if (next && !found.has(String(next))) found.set(String(next), distance + 1);
    }
  }
  return found;
}
