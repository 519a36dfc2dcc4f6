import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  describeInBrowser,
  openPage,
  openWidget,
  press,
  resultOf,
  settled,
  siteAddress,
  stateOf,
  wake,
} from "../../support/browser.ts";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const BOARD = "1 2 3 / 4 5 6 / 0 7 8";

async function play(page: Page, widget: Locator, moves: string) {
  await settled(widget);
  await widget.evaluate(
    (element: any, moves) => element.restore({ ...element.state, moves }),
    moves,
  );
  await expect.poll(() => page.url()).toContain(`moves=${moves}`);
}

async function expectOnScreen(part: Locator) {
  const { x, y, width, height } = (await part.boundingBox())!;
  expect([x >= 0, y >= -1, x + width <= 390, y + height <= 664]).toEqual([true, true, true, true]);
}

describeInBrowser("an action changes only what it names", () => {
  it("keeps a game through Contents, Back and reload", async () => {
    const page = await openPage("");
    const puzzle = page.locator("oddswap-puzzle").first();
    await play(page, puzzle, "u");
    await page.getByRole("link", { name: "Contents", exact: true }).first().click();
    expect((await settled(puzzle)).moveCount).toBe(1);
    expect(await page.locator(":target").getAttribute("id")).toBe("contents");
    await play(page, puzzle, "ul");
    await page.goBack();
    await expect.poll(() => page.url()).toMatch(/moves=ul[^#]*$/);
    await page.reload();
    expect((await settled(puzzle)).moveCount).toBe(2);
  });

  it("resets to the teacher's board after a reload, and brings the game back", async () => {
    const { page, widget } = await openWidget("puzzle", { board: BOARD });
    await play(page, widget, "u");
    await page.reload();
    expect((await settled(widget)).moveCount).toBe(1);
    await press(widget, "Reset");
    expect(await stateOf(widget)).toEqual({ board: BOARD });
    await press(widget, "Bring back");
    expect(await stateOf(widget)).toEqual({ board: BOARD, moves: "u" });
    expect(await widget.getByRole("button", { name: "Bring back" }).count()).toBe(0);
  });

  it("brings back what an example replaced, and what was typed since", async () => {
    const { widget } = await openWidget("permutation");
    const field = widget.locator('[name="value"]');
    await field.fill("(1 5 2)");
    await widget.locator("summary", { hasText: "Examples" }).click();
    await widget.getByLabel("Example", { exact: true }).selectOption("1");
    await field.fill("(7 8)");
    await press(widget, "Bring back");
    expect(await field.inputValue()).toBe("(1 5 2)");
    await press(widget, "Bring back");
    expect(await field.inputValue()).toBe("(7 8)");
  });

  it("opens a second long link in the same tab, and goes back to the first", async () => {
    const page = await openPage("");
    for (const [route, key] of [
      ["embed/puzzle/", ""],
      ["", "challenge."],
    ]) {
      const link = (count: number) =>
        `${siteAddress()}${route}#?${key}board=1+2+3/4+5+6/7+8+0&${key}moves=${"ud".repeat(count)}`;
      const moveCount = async () =>
        (await resultOf(page.locator("oddswap-puzzle").first())).moveCount;
      await page.goto(link(2100));
      await expect.poll(moveCount).toBe(4200);
      await page.goto(link(2200));
      await expect.poll(moveCount).toBe(4400);
      await page.goBack();
      await expect.poll(moveCount).toBe(4200);
    }
  });

  it("keeps Next under a thumb through a whole walk, and a definition on the screen", async () => {
    const page = await openPage("switches-and-cycles/", PHONE);
    const id = await page.locator('oddswap-parity[step="0"]').first().getAttribute("id");
    const widget = await wake(page, id!);
    const next = widget.locator('[data-step="next"]');
    await next.evaluate((button) =>
      button.scrollIntoView({ block: "center", behavior: "instant" }),
    );
    const { x, y } = (await next.boundingBox())!;
    const last = Number(await widget.getByRole("slider").getAttribute("max"));
    for (let step = 1; step <= last; step++) {
      await page.touchscreen.tap(x + 20, y + 20);
      await expect.poll(() => widget.getByRole("slider").inputValue()).toBe(String(step));
      await expect.poll(async () => Math.abs((await next.boundingBox())!.y - y)).toBeLessThan(6);
    }

    const term = page.locator(".term").first();
    await term.evaluate((node) => node.scrollIntoView({ block: "end", behavior: "instant" }));
    await term.locator("a").tap();
    await expectOnScreen(term.locator("[role=tooltip]"));
  });

  it("puts an error on a phone's screen wherever its field is", async () => {
    const { page, widget } = await openWidget("stacks", {}, PHONE);
    await page.setViewportSize({ width: 390, height: 300 });
    await page.evaluate(() => scrollTo(0, 200));
    await widget.evaluate((element) => element.setAttribute("theme", "purple"));
    const cause = widget.locator(".frame-stale span");
    expect(await cause.textContent()).toContain("purple");
    await expectOnScreen(cause);
  });
});
