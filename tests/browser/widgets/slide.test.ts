import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { findHandIns } from "#classroom/hand-in.ts";
import { describeInBrowser, openWidget, resultOf, setAttributes } from "../../support/browser.ts";
import { press } from "./exercise.ts";

const OWN = { kind: "slide", problem: "1 2 3 / 5 0 6 / 4 7 8", limit: "shortest" };
const THUMB = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  reducedMotion: "reduce",
} as const;

const written = (widget: Locator) => widget.getByLabel("Tiles slid, in order").inputValue();

describeInBrowser("a question that is answered by sliding", () => {
  it("is slid by thumb, takes back a slip, and is marked by replay", async () => {
    const { page, widget } = await openWidget("exercise", OWN, THUMB);
    await widget.locator(".board[tabindex]").waitFor();
    for (const tile of [2, 2, 5, 4, 8]) {
      const box = (await widget.locator(`[data-tile="${tile}"]`).boundingBox())!;
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    // The last tap pushed two tiles at once.
    expect(await written(widget)).toBe("5 4 7 8");
    await press(widget, "Back to the start");
    expect(await written(widget)).toBe("");
    await press(widget, "Undo");
    await widget.getByText("4 of 4 moves").waitFor();
    await press(widget, "Check");
    await widget.getByText("Solved in 4 moves. No solution is shorter.").waitFor();
    expect(await resultOf(widget)).toMatchObject({ firstTime: 1 });
  });

  it("is slid by keyboard as homework, kept over a reload, and marked once given back", async () => {
    const { page, widget } = await openWidget("exercise", { ...OWN, mode: "homework" });
    const board = widget.locator(".board[tabindex]");
    for (const key of ["ArrowRight", "ArrowUp"]) await board.press(key);
    await page.reload();
    await board.press("Shift+ArrowLeft");
    expect(await written(widget)).toBe("5 4 7 8");
    expect(await widget.locator("[data-live]").first().innerText()).not.toContain("Solved in");
    await widget.getByLabel("Your name").fill("Ada");
    await press(widget, "Hand in");
    await expect.poll(async () => (await resultOf(widget)).handIn).toBeTruthy();
    const [{ handIn }]: any[] = findHandIns((await resultOf(widget)).handIn);
    expect(Object.values(handIn.works)).toEqual([{ tries: [["5 4 7 8"]], hints: 0 }]);
    expect(await board.count()).toBe(0);
    await setAttributes(widget, { "given-back": "true" });
    await widget.getByText("Solved in 4 moves.").waitFor();
  });
});
