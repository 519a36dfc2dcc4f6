import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import {
  describeInBrowser,
  expectResult,
  openWidget,
  press,
  resultOf,
  settled,
} from "../../support/browser.ts";
import {
  boardIn,
  centreOf,
  dragMouse,
  expectVerdict,
  openOnPhone,
  tileIn,
} from "../../support/sliding.ts";

/** From Kjartan Poskitt's article: title, board, cycles, switches, blank's distance, solvable. */
const PUBLISHED = [
  ["The 14-15 challenge", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0", "(14 15)", 1, 0, false],
  ["One slide", "1 2 3 4 / 5 6 7 8 / 9 10 11 0 / 13 14 15 12", "(12 0)", 1, 1, true],
  ["Four slides", "1 2 0 4 / 5 6 3 8 / 9 10 7 12 / 13 14 11 15", "(15 0 3 7 11)", 4, 4, true],
  ["On the bus", "1 2 9 3 / 5 6 7 11 / 10 0 4 12 / 13 14 15 8", "(4 11 8 0 10 9 3)", 6, 3, false],
  [
    "Three cycles",
    "5 2 0 13 / 15 6 9 4 / 7 3 8 12 / 11 1 10 14",
    "(14 0 3 10 15 5 1)(13 4 8 11)(9 7)",
    10,
    4,
    true,
  ],
] as const;

const field = (widget: Locator, name: string) => widget.getByRole("textbox", { name });
const written = async (widget: Locator) =>
  (await widget.locator(".bracket-point").allTextContents()).join(" ");
const lit = (widget: Locator) => widget.locator("[data-lit]").allTextContents();
const arrows = (widget: Locator) => widget.locator(".board-shaft").count();

describeInBrowser("the parity widget", () => {
  test("has each of the article's examples as a preset", async () => {
    const { widget } = await openWidget("parity");
    await widget.getByText("Examples, size and goal").click();
    for (const [label, board, cycles, switches, blankDistance, solvable] of PUBLISHED) {
      await widget.getByRole("combobox", { name: "Example" }).selectOption({ label });
      await expectResult(widget, { switches, blankDistance, solvable });
      expect(await field(widget, "Board").inputValue()).toBe(board);
      expect(await field(widget, "Cycles").inputValue()).toBe(cycles);
    }
  });

  test("makes the argument a step at a time", async () => {
    const { widget } = await openWidget("parity", { cycles: "(4 11 8)(12 0)", step: "0" });
    for (const [words, numbers, drawn] of [
      ["4 sits where 11 belongs. Open a bracket", "4 11", 1],
      ["11 sits where 8 belongs, so write 8", "4 11 8", 2],
      ["8 sits where 4 belongs. That is where we began", "4 11 8", 3],
      ["3 − 1 = 2 switches", "4 11 8", 3],
      ["12 sits where the blank belongs. Open another", "4 11 8 12 0", 1],
      ["The blank sits where 12 belongs", "4 11 8 12 0", 2],
      ["2 − 1 = 1 switch.", "4 11 8 12 0", 2],
      ["3 switches in all, an odd number", "4 11 8 12 0", 0],
      ["1 step from home, on an odd cell", "4 11 8 12 0", 0],
      ["Solvable. The number of switches is odd, and", "4 11 8 12 0", 0],
    ] as const) {
      await widget.getByRole("button", { name: "Next step" }).press("Enter");
      await expectVerdict(widget, words);
      expect([await written(widget), await arrows(widget)]).toEqual([numbers, drawn]);
    }
  });

  test("keeps the board, its text and its cycles together", async () => {
    const { page, widget } = await openWidget("parity");
    await field(widget, "Board").fill("2\t1\t3\n4\t5\t6\n7\t8\t");
    await expectResult(widget, { rows: 3, cycles: [[1, 2]], solvable: false });
    await field(widget, "Cycles").fill("(1 2 3)");
    await expectResult(widget, { board: [3, 1, 2, 4, 5, 6, 7, 8, 0], solvable: true });
    await expect.poll(() => written(widget)).toBe("1 2 3");
    await dragMouse(page, await centreOf(widget, 3), await centreOf(widget, 1));
    await expect.poll(() => field(widget, "Board").inputValue()).toBe("1 3 2 / 4 5 6 / 7 8 0");
    expect(await field(widget, "Cycles").inputValue()).toBe("(3 2)");
    await press(widget, "Repair");
    await expectResult(widget, { solvable: true });
  });

  test("has the result at once while typing, and the picture catches up", async () => {
    const { widget } = await openWidget("parity", { board: "1 2 / 3 0" });
    const atOnce = await field(widget, "Board").evaluate((input: HTMLTextAreaElement) => {
      const { host } = input.getRootNode() as ShadowRoot;
      input.focus();
      return ["2 1 / 3 0", "3 1 / 2 0"].map((text) => {
        input.value = text;
        input.dispatchEvent(new Event("input"));
        return (host as unknown as { result: { board: number[] } }).result.board.join("");
      });
    });
    expect(atOnce).toEqual(["2130", "3120"]);
    await expect.poll(() => written(widget)).toBe("3 1 2");
    const style = () => tileIn(widget, 3).getAttribute("style");
    await expect.poll(style).toMatch(/--x: 0; --y: 0/);
  });

  test("loses nothing to a device too slow to draw between keys", async () => {
    const { page, widget } = await openWidget("parity", { board: "1 2 / 3 0", "hide-answer": "" });
    const [board, cycles] = [field(widget, "Board"), field(widget, "Cycles")];
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await board.selectText();
    await page.keyboard.type("2 1 / 3 0");
    await page.keyboard.press("ControlOrMeta+z");
    expect(await board.inputValue()).toBe("1 2 / 3 0");
    await cycles.focus();
    await page.keyboard.type("(1 2 3)");
    expect(await cycles.inputValue()).toBe("(1 2 3)");
    expect((await resultOf(widget)).switches).toBe(2);
    // Undo is among the parts that lag, and must know of the typing by the time it is pressed.
    await widget.getByRole("button", { name: "Undo" }).focus();
    await page.keyboard.press("Enter");
    expect((await resultOf(widget)).board).toEqual([1, 2, 3, 0]);
  });

  test("draws the whole of an ordinary board's working before any time passes", async () => {
    const { page, widget } = await openWidget("parity", { board: "1 2 / 3 0" });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await field(widget, "Board").fill("5 2 0 13 / 15 6 9 4 / 7 3 8 12 / 11 1 10 14");
    expect(await widget.locator(".board-tile").count()).toBe(15);
    expect(await written(widget)).toBe("5 1 14 0 3 10 15 13 4 8 11 9 7");
  });

  test("brings every tile of a large board up to date, a few frames after its result", async () => {
    const tiles = Array.from({ length: 400 }, (_, cell) => cell);
    const { widget } = await openWidget("parity", { board: tiles.join(" ") });
    await field(widget, "Board").fill(tiles.toReversed().join(" "));
    expect((await resultOf(widget)).board).toEqual(tiles.toReversed());
    const drawn = () =>
      widget
        .locator("[data-tile]")
        .evaluateAll((all) => all.map((tile) => Number(tile.dataset.tile)));
    await expect.poll(drawn).toEqual(tiles.toReversed());
  });

  test("names a fault, and keeps both the text and the last good board", async () => {
    const { widget } = await openWidget("parity", { board: "1 2 / 3 0" });
    await field(widget, "Board").fill("1 2 / 2 0");
    await widget
      .getByRole("alert")
      .getByText(/2 appears twice.*3 is missing/)
      .waitFor();
    expect(await field(widget, "Board").inputValue()).toBe("1 2 / 2 0");
    expect(await boardIn(widget).getAttribute("aria-label")).toContain("Row 2: 3, blank");
  });

  test("lights a number in both bracket and board, on hover and on focus", async () => {
    const { page, widget } = await openWidget("parity", { cycles: "(15 0 3 7 11)" });
    await tileIn(widget, 7).hover();
    await expect.poll(() => lit(widget)).toEqual(["7", "7"]);
    await widget.getByRole("button", { name: "11", exact: true }).hover();
    await expect.poll(() => lit(widget)).toEqual(["11", "11"]);
    await page.mouse.move(0, 0);
    await expect.poll(() => lit(widget)).toEqual([]);
    await widget.getByRole("button", { name: "Step through" }).press("Tab");
    await expect.poll(() => lit(widget)).toEqual(["15", "15"]);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => lit(widget)).toEqual(["3", "3"]);
  });

  test("rotates a bracket, and nothing else changes", async () => {
    const { widget } = await openWidget("parity", { cycles: "(15 0 3 7 11)" });
    const before = await resultOf(widget);
    await press(widget, "Rotate cycle 1");
    await expect.poll(() => written(widget)).toBe("0 3 7 11 15");
    expect(await resultOf(widget)).toEqual(before);
  });

  test("is rearranged by keyboard", async () => {
    const { widget } = await openWidget("parity", { size: "2x3" });
    const keys = ["Enter", "Escape", "ArrowRight", "Enter", "ArrowDown", "Space"];
    for (const key of keys) await boardIn(widget).press(key);
    await expectResult(widget, { board: [1, 5, 3, 4, 2, 0], solvable: false });
    await widget.getByText("Switched 2 and 5.").waitFor();
  });

  test("is rearranged by touch, forgets a cancelled drag, and lets a swipe scroll", async () => {
    const { widget, finger, scrolled } = await openOnPhone("parity", { size: "3x3" });
    const [seven, one] = [await centreOf(widget, 7), await centreOf(widget, 1)];
    await finger.drag(seven, await centreOf(widget, 0));
    await widget.locator("[data-held]").waitFor();
    await finger.cancel();
    await expect.poll(() => widget.locator("[data-held], [data-selected]").count()).toBe(0);
    await tileIn(widget, 7).tap();
    await widget.locator("[data-selected]").waitFor();
    await finger.drag(seven, one);
    await finger.lift();
    await expectResult(widget, { cycles: [[1, 7]] });
    expect(await scrolled()).toBe(0);
    await tileIn(widget, 2).tap();
    await tileIn(widget, 3).tap();
    await expectResult(widget, { board: [7, 3, 2, 4, 5, 6, 1, 8, 0], solvable: true });

    await finger.drag(seven, one);
    await finger.lift();
    await expect.poll(scrolled).toBeGreaterThan(0);
    await expectResult(widget, { board: [7, 3, 2, 4, 5, 6, 1, 8, 0] });
  });

  test("gives a single row its own rule", async () => {
    const { widget } = await openWidget("parity", { board: "0 3 1 2", size: "1x4" });
    await expectVerdict(widget, "Not solvable. In a line no tile can pass another");
    await tileIn(widget, 3).click();
    await tileIn(widget, 1).click();
    await expectResult(widget, { rows: 1, board: [0, 1, 3, 2], solvable: false });
  });

  test("leaves a locked board alone, and hides the working with the answer", async () => {
    const { widget } = await openWidget("parity", {
      cycles: "(14 15)",
      locked: "",
      "hide-answer": "",
    });
    await tileIn(widget, 1).click();
    await tileIn(widget, 2).click();
    expect(await written(widget)).toBe("");
    await press(widget, "Show the answer");
    await expectVerdict(widget, "Not solvable.");
    expect(await written(widget)).toBe("14 15");
  });

  test("hides the cycles that it was given with the answer, but not those that are typed", async () => {
    const { widget } = await openWidget("parity", { cycles: "(14 15)", "hide-answer": "" });
    const cycles = field(widget, "Cycles");
    expect(await cycles.inputValue()).toBe("");
    await press(widget, "Show the answer");
    await expect.poll(() => cycles.inputValue()).toBe("(14 15)");
    await cycles.fill("(1 2 3)");
    await widget.getByRole("button", { name: "Show the answer" }).waitFor();
    expect(await cycles.inputValue()).toBe("(1 2 3)");
  });

  test("is one click from the solver", async () => {
    const { page, widget } = await openWidget("parity", { cycles: "(15 0 3 7 11)" });
    const opened = page.context().waitForEvent("page");
    await widget.getByRole("link", { name: "Open in the solver" }).click();
    expect(await settled((await opened).locator("oddswap-solver"))).toMatchObject({
      moves: "dddr",
    });
  });

  test("keeps the board for a new goal and the goal for a new size, and undoes it all", async () => {
    const { page, widget } = await openWidget("parity", { cycles: "(14 15)" });
    const { board } = await resultOf(widget);
    await widget.getByText("Examples, size and goal").click();
    await field(widget, "Goal").fill("0 1 2 3 / 4 5 6 7 / 8 9 10 11 / 12 13 14 1");
    await page.keyboard.type("5");
    await expectResult(widget, { board, solvable: true });
    await page.keyboard.press("Control+z");
    await expectResult(widget, { board, solvable: false });
    expect(await field(widget, "Cycles").inputValue()).toBe("(14 15)");

    await widget.getByLabel("Rows").selectOption({ label: "5" });
    await expectResult(widget, { rows: 5, cycles: [[14, 15]] });
    const goal = "0 1 2 3 4 / 5 6 7 8 9 / 10 11 12 13 14";
    await field(widget, "Goal").fill(goal);
    await widget.getByLabel("Rows").selectOption({ label: "3" });
    await widget.getByLabel("Columns").selectOption({ label: "5" });
    await expectResult(widget, { rows: 3, cols: 5, solvable: true });
    expect(await field(widget, "Goal").inputValue()).toBe(goal);

    const before = await resultOf(widget);
    await press(widget, "Reset");
    await expectResult(widget, { board });
    await press(widget, "Undo");
    await expectResult(widget, before);
  });

  test("offers a rival below the Board field, which stays where it is", async () => {
    const { widget } = await openWidget("parity", { board: "1 2 3 / 4 5 6 / 7 0 8" });
    const board = field(widget, "Board");
    const before = (await board.boundingBox())!;
    await board.fill("1 2 3 / 0 8 4 / 7 6 5");
    await widget.locator(".rival").waitFor();
    expect((await widget.locator(".rival").boundingBox())!.y).toBeGreaterThan(before.y);
    expect((await board.boundingBox())!.y).toBe(before.y);
  });

  test("keeps Next under the thumb for a whole walk on a phone", async () => {
    const { widget } = await openWidget(
      "parity",
      { cycles: PUBLISHED[4][2], step: "0" },
      { viewport: { width: 390, height: 664 }, hasTouch: true },
    );
    const tops = await widget
      .getByRole("button", { name: "Next step" })
      .evaluate(async (next: HTMLElement) => {
        const seen = [];
        while (!next.matches("[aria-disabled=true]")) {
          next.click();
          await new Promise((resolve) => setTimeout(resolve));
          seen.push(next.getBoundingClientRect().top);
        }
        return seen;
      });
    expect(tops).toEqual(Array(19).fill(tops[0]));
  });
});
