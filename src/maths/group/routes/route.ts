import { identity, inverted, keyOf, times } from "../images.ts";
import type { Step } from "../word.ts";

/** A word kept as a tree of its parts, so that joining and undoing copy nothing. */
export type Rope = number | { readonly parts: readonly Rope[]; readonly undone?: true };

/** A position, with a word that reaches it. */
export interface Route {
  readonly images: Uint8Array;
  readonly rope: Rope;
  readonly length: number;
}

export function stay(degree: number): Route {
  return { images: identity(degree), rope: { parts: [] }, length: 0 };
}

function oneStep({ letter, images }: Step): Route {
  return { images, rope: letter, length: 1 };
}

export function joined(first: Route, second: Route): Route {
  return {
    images: times(first.images, second.images),
    rope: { parts: [first.rope, second.rope] },
    length: first.length + second.length,
  };
}

export function undone({ images, rope, length }: Route): Route {
  return { images: inverted(images), rope: { parts: [rope], undone: true }, length };
}

export function repeated(route: Route, count: number): Route {
  if (count === 1) return route;
  const half = repeated(route, Math.floor(count / 2));
  return count % 2 === 0 ? joined(half, half) : joined(joined(half, half), route);
}

export function lettersOf(route: Route): number[] {
  const letters: number[] = [];
  const waiting: [Rope, boolean][] = [[route.rope, false]];
  while (waiting.length > 0) {
    const [rope, backwards] = waiting.pop()!;
    if (typeof rope === "number") letters.push(backwards ? ~rope : rope);
    else {
      const flipped = backwards !== Boolean(rope.undone);
      for (const part of flipped ? rope.parts : rope.parts.toReversed()) {
        waiting.push([part, flipped]);
      }
    }
  }
  return letters;
}

/** The `count` positions nearest to the start, nearest first, by `keyOf` their images. */
export function* nearest(
  steps: readonly Step[],
  count: number,
): Generator<undefined, Map<string, Route>, void> {
  const start = stay(steps[0]!.images.length);
  const found = new Map([[keyOf(start.images), start]]);
  const singles = steps.map(oneStep);
  for (const route of found.values()) {
    if (found.size >= count) break;
    for (const step of singles) {
      const next = joined(route, step);
      const key = keyOf(next.images);
      if (!found.has(key)) found.set(key, next);
    }
    yield;
  }
  return found;
}
