import type { Locator } from "playwright-core";
import { expect } from "vitest";

/** The first board's tiles as a screen reader hears them, with 0 for the blank. */
export async function tilesOf(figure: Locator): Promise<number[]> {
  const spoken = await figure.locator(".board").first().getAttribute("aria-label");
  return [...spoken!.matchAll(/[:,] (\d+|blank)(?=[,.])/g)].map(([, tile]) => Number(tile) || 0);
}

/** Clicks or taps tiles of the first board, one after another. */
export async function touch(figure: Locator, tiles: number[], how: "click" | "tap" = "click") {
  for (const tile of tiles) {
    await figure.locator(".board").first().locator(`[data-tile="${tile}"]`)[how]();
  }
}

export async function type(figure: Locator, keys: string[]) {
  for (const key of keys) await figure.locator(".board").first().press(key);
}

export const says = (figure: Locator, words: string) =>
  expect
    .poll(async () => (await figure.locator(".verdict").allInnerTexts()).join(" "))
    .toContain(words);
