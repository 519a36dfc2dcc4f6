import { range, sum } from "../../lists.ts";
import { randomBelow, seededRandom } from "../../random.ts";
import { cyclesIn, identity, orderOfType } from "../images.ts";
import { orbitsOf } from "../structure.ts";
import { WORD_LIMIT, type Step } from "../word.ts";
import { repeated, type Route } from "./route.ts";
import type { RouteTable } from "./table.ts";

const MOST_MOVED = 12;
const MOST_TRICKS = 8;
const MOST_SET_UPS = 400_000;

/** Words that move very few counters: short words, repeated until most of their cycles close. */
export function* findTricks(
  steps: readonly Step[],
  routes: Iterable<Route>,
): Generator<undefined, Route[], void> {
  const orbits = orbitsOf(steps.map(({ images }) => images));
  const best = new Map<string, { route: Route; count: number; moved: number }>();
  for (const route of routes) {
    const cycles = cyclesIn(route.images);
    const order = orderOfType(cycles.map((cycle) => cycle.length));
    for (const count of [order / 2, order / 3].filter(Number.isInteger)) {
      const left = cycles.filter((cycle) => count % cycle.length !== 0);
      const moved = sum(left.map((cycle) => cycle.length));
      const cost = count * route.length;
      if (moved > MOST_MOVED || cost > WORD_LIMIT / 8) continue;
      const kind = [
        moved,
        order / count,
        orbits.findIndex((orbit) => orbit.includes(left[0]![0]!)),
      ];
      const rival = best.get(kind.join());
      if (!rival || cost < rival.count * rival.route.length) {
        best.set(kind.join(), { route, count, moved });
      }
    }
    yield;
  }
  return [...best.values()]
    .sort((a, b) => a.moved - b.moved)
    .slice(0, MOST_TRICKS)
    .map(({ route, count }) => repeated(route, count));
}

/** Offers a trick wherever set-up moves can take it, by the shortest set-ups first. */
export function* spread(
  table: RouteTable,
  steps: readonly Step[],
  trick: Route,
): Generator<undefined, void, void> {
  const degree = trick.images.length;
  const moved = cyclesIn(trick.images).flat();
  const width = moved.length;
  const next = moved.map((point) => moved.indexOf(trick.images[point]!));
  // A conjugate is known by a sum over its arrows. A rare clash only loses a candidate.
  const random = seededRandom("arrows");
  const weights = range(degree * degree).map(() => randomBelow(2 ** 28, random));
  const most = Math.min(MOST_SET_UPS, table.size * 100);
  const places = new Uint8Array((most + steps.length) * width);
  places.set(moved);
  const [parents, lastSteps, lengths] = [[0], [0], [trick.length]];
  const seen = new Set<number>();

  function conjugate(index: number): Route {
    const images = identity(degree);
    next.forEach((to, at) => (images[places[index * width + at]!] = places[index * width + to]!));
    const letters: number[] = [];
    for (let at = index; at > 0; at = parents[at]!) letters.unshift(steps[lastSteps[at]!]!.letter);
    const parts = [{ parts: letters, undone: true } as const, trick.rope, { parts: letters }];
    return { images, rope: { parts }, length: lengths[index]! };
  }

  for (let index = 0; index < parents.length; index++) {
    const from = index * width;
    let first = 0;
    for (let at = 1; at < width; at++) if (places[from + at]! < places[from + first]!) first = at;
    const wanted = [next[first]!, next.indexOf(first)].some((at) =>
      table.wants(places[from + first]!, places[from + at]!, lengths[index]!),
    );
    if (wanted) table.offer([conjugate(index)], 0);
    for (let step = 0; step < steps.length && parents.length < most; step++) {
      const { images } = steps[step]!;
      const to = parents.length * width;
      for (let at = 0; at < width; at++) places[to + at] = images[places[from + at]!]!;
      let key = 0;
      for (let at = 0; at < width; at++) {
        const a = places[to + at]!;
        const b = places[to + next[at]!]!;
        key += weights[a < b ? a * degree + b : b * degree + a]!;
      }
      if (seen.has((key |= 0))) continue;
      seen.add(key);
      parents.push(index);
      lastSteps.push(step);
      lengths.push(lengths[index]! + 2);
    }
    if (wanted || index % 256 === 0) yield;
  }
}
