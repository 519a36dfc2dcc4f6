import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { openWidget } from "./browser.ts";

/** So short that every widget's page can scroll. */
const PHONE = { viewport: { width: 390, height: 480 }, hasTouch: true, isMobile: true };

export const boardIn = (widget: Locator) =>
  widget.getByRole("toolbar").and(widget.locator(".board"));
export const tileIn = (widget: Locator, tile: number) =>
  boardIn(widget).locator(`[data-tile="${tile}"]`);

export const expectVerdict = (widget: Locator, words: string) =>
  expect
    .poll(async () => (await widget.getByRole("status").allTextContents()).join(" "))
    .toContain(words);

export async function centreOf(widget: Locator, tile: number) {
  const { x, y, width, height } = (await tileIn(widget, tile).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

type Point = { x: number; y: number };

export async function dragMouse(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** A widget on a phone, with a finger that the browser takes for a real one, and so may scroll for. */
export async function openOnPhone(name: string, attributes: Record<string, string>) {
  const { page, widget } = await openWidget(name, attributes, PHONE);
  const session = await page.context().newCDPSession(page);
  const send = (type: any, ...touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = {
    async drag(from: Point, to: Point) {
      await send("touchStart", from);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        await send("touchMove", {
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        });
      }
    },
    lift: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
  return { page, widget, finger, scrolled: () => page.evaluate(() => scrollY) };
}
