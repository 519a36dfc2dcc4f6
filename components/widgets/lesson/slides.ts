import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isQuestion, type Item } from "./block.tsx";

/** Up to this many characters, words alone are set larger. */
const FEW_WORDS = 420;

/** A step's questions take turns on the screen, under whatever comes before the first. */
export function slidesOf(items: readonly Item[]): Item[][] {
  const ends = items.flatMap((item, index) => (isQuestion(item) ? index + 1 : []));
  if (ends.length < 2) return [[...items]];
  const opening = items.slice(0, ends[0]! - 1);
  return ends.map((end, at) => [
    ...opening,
    ...items.slice(ends[at - 1] ?? opening.length, at === ends.length - 1 ? undefined : end),
  ]);
}

function lengthOf(item: Item): number {
  if (!isQuestion(item)) return item.type === "prose" ? item.text.length : Infinity;
  const { block } = item;
  if (block.type !== "ask") return Infinity;
  return block.ask.options.reduce((sum, { text }) => sum + text.length, block.ask.question.length);
}

export function layoutOf(items: readonly Item[], isCrowded: boolean): string | undefined {
  if (items.reduce((sum, item) => sum + lengthOf(item), 0) <= FEW_WORDS) return "words";
  const widgets = items.filter((item) => !isQuestion(item) && item.type === "widget");
  const hasWords = items.some((item) => lengthOf(item) < Infinity);
  return isCrowded && hasWords && widgets.length === 1 ? "beside" : undefined;
}

export function screenOf(slide: Element): Element | null {
  return slide.closest(".fills-screen");
}

/**
 * Whether the slide at `place` has been too tall even in the projector's smallest lettering, and is
 * no taller with its words beside its widget.
 */
export function useCrowding(slide: RefObject<Element>, place: string): boolean {
  const [crowded, setCrowded] = useState<Readonly<Record<string, boolean>>>({});
  useLayoutEffect(() => {
    const screen = screenOf(slide.current!);
    if (!screen) return undefined;
    let frame = 0;
    let isDecided = place in crowded;
    let stacked = 0;
    const look = (): void => {
      const excess = screen.scrollHeight - screen.clientHeight;
      if (isDecided || (!stacked && excess <= 1)) return;
      // In a narrower column, a widget may fold into a taller shape.
      const isBetter = !stacked || excess <= stacked;
      isDecided = stacked > 0;
      stacked = excess;
      setCrowded((places) => ({ ...places, [place]: isBetter }));
    };
    // The projector does its own fitting in the first of these two frames.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(look)));
    });
    observer.observe(slide.current!);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [place]);
  return crowded[place] ?? false;
}

/** Brings up what is still below the screen, so that a clicker never skips it. */
export function scrollOn(slide: Element): boolean {
  const screen = screenOf(slide);
  if (!screen || screen.scrollHeight - screen.scrollTop - screen.clientHeight < 16) return false;
  screen.scrollBy(0, screen.clientHeight * 0.7);
  return true;
}
