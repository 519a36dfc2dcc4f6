import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Lets whatever fell due during the frame go first. */
const BREATH_MS = 5;

const nextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, BREATH_MS)));

/** Drawings take turns, so that two instalments never share a frame. */
let turn = Promise.resolve();

/**
 * For a large drawing: the parts to draw now. If more than `most` are new, they come that many to a
 * frame (at least one), starting after this one, so that no key waits for them. Until then `instead`
 * stands in for each, or else the part that was in its place. Parts are compared by identity.
 */
export function useInstalments<Part>(
  parts: readonly Part[],
  most: number,
  instead: (index: number, drawn: readonly Part[]) => Part | undefined = (index, drawn) =>
    drawn[index],
): readonly Part[] {
  const own = useRef({ drawn: parts, isDue: false, isWaiting: false }).current;
  const [, redraw] = useState({});
  const fresh = parts.length <= most ? [] : parts.filter((part) => !own.drawn.includes(part));
  const later = fresh.length <= most ? [] : fresh.slice(own.isDue ? most || 1 : 0);
  own.isDue = false;
  const standIn = (part: Part, index: number): Part | readonly Part[] =>
    later.includes(part) ? (instead(index, own.drawn) ?? []) : [part];
  own.drawn = later.length === 0 ? parts : parts.flatMap(standIn);

  useLayoutEffect(() => {
    if (later.length === 0 || own.isWaiting) return;
    own.isWaiting = true;
    turn = turn.then(nextFrame).then(() => {
      own.isWaiting = false;
      own.isDue = true;
      redraw({});
    });
  });
  return own.drawn;
}
