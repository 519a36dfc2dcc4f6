import { readFile } from "node:fs/promises";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { binomial } from "#maths/counting/binomial.ts";
import {
  button,
  describeInBrowser,
  openWidget,
  PROJECTOR,
  resultOf,
  setAttributes,
  settled,
  stateOf,
  textSavedBy,
} from "../../support/browser.ts";
import { hasReference, reference } from "../../support/reference.ts";

function cell(widget: Locator, name: string) {
  const [row, column] = name.split(",").map((own) => Number(own) + 2);
  return widget.locator(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`);
}
const terms = (widget: Locator) => widget.locator(".stacks-term b").allTextContents();
const focused = (widget: Locator) =>
  widget
    .locator("[role=gridcell]:focus")
    .evaluate((own) =>
      [own.parentElement!.ariaRowIndex, own.ariaColIndex].map((index) => Number(index) - 2).join(),
    );

describeInBrowser("the stacks widget", () => {
  test("counts the Jushbox, and a click shows a cell's sum", async () => {
    const { widget } = await openWidget("stacks");
    expect(await settled(widget)).toEqual({
      status: "ready",
      arrangements: "2636263",
      colourings: "227873431500",
      positions: "600734296146484500",
      edited: 0,
    });
    await cell(widget, "7,3").click();
    expect(await terms(widget)).toEqual(["33", "6", "7", "6", "5", "4", "3", "2"]);
    expect(await widget.locator(".summand").count()).toBe(7);
    await widget.getByText("Column 3:").waitFor();
    await widget.locator(".chart rect").first().waitFor({ state: "attached" });
  });

  test.skipIf(!hasReference)("shows and downloads all 280 published cells", async () => {
    const { widget } = await openWidget("stacks");
    const { rows } = reference("stacks.json");
    const shown = await widget.getByRole("gridcell").allTextContents();
    expect(shown.map((text) => Number(text.replaceAll(",", "")))).toEqual(rows.flat());

    await widget.getByText("Examples and chart").click();
    const lines = (await textSavedBy(widget, "CSV")).trim().split("\r\n");
    expect(lines.slice(1).map((line) => line.split(",").slice(1).map(Number))).toEqual(rows);
  });

  test("by mouse, an overwritten boundary cell spreads, keeps in a link and is restored", async () => {
    const { page, widget } = await openWidget("stacks");
    await cell(widget, "0,0").dblclick();
    await page.keyboard.type("2");
    await cell(widget, "1,1").click();
    expect(await settled(widget)).toMatchObject({ arrangements: "5272526", edited: 1 });
    expect(await cell(widget, "0,0").textContent()).toBe("2, overwritten");
    expect(await cell(widget, "1,2").textContent()).toBe("4, changed by an edit");
    expect(await cell(widget, "7,1").textContent()).toBe("0");
    expect(await stateOf(widget)).toEqual({ edits: "0,0=2", cell: "1,1" });
    await button(widget, "Restore all").click();
    expect(await settled(widget)).toMatchObject({ arrangements: "2636263", edited: 0 });
  });

  test("a number typed after pressing Overwrite is entered when the field is left", async () => {
    const { page, widget } = await openWidget("stacks", { cell: "27,8" }, { hasTouch: true });
    await button(widget, "Overwrite cell").tap();
    await page.keyboard.type("0");
    await widget.getByLabel("New value of N(27, 8)").blur();
    await widget.getByText("2,286,423").first().waitFor();
  });

  test("by keyboard it is a grid that can be typed into", async () => {
    const { page, widget } = await openWidget("stacks");
    const press = (key: string) => page.keyboard.press(key);
    await press("Tab");
    expect(await focused(widget)).toBe("27,9");
    for (const [key, lands] of [
      ["ArrowRight", "27,9"],
      ["PageUp", "17,9"],
      ["Home", "17,0"],
      ["Control+Home", "0,0"],
      ["Control+End", "27,9"],
      ["ArrowLeft", "27,8"],
    ] as const) {
      await press(key);
      expect(await focused(widget)).toBe(lands);
    }

    await page.keyboard.type("1x\n");
    expect(await widget.getByRole("alert").textContent()).toContain("“1x” is not one");
    expect(await widget.getByLabel("New value of N(27, 8)").inputValue()).toBe("1x");
    await press("Escape");
    expect(await focused(widget)).toBe("27,8");
    await page.keyboard.type("349,841\n");
    expect(await settled(widget)).toMatchObject({ arrangements: "2636264" });
    await press("Delete");
    expect(await settled(widget)).toMatchObject({ arrangements: "2636263" });
  });

  test("a half-typed cell counts for CSV and for Restore, and neither button moves", async () => {
    const { page, widget } = await openWidget("stacks", { cell: "0,0" }, { hasTouch: true });
    await widget.getByText("Examples and chart").tap();
    await button(widget, "Overwrite cell").tap();
    await page.keyboard.type("2");
    await button(widget, "CSV").scrollIntoViewIfNeeded();
    const place = await button(widget, "CSV").boundingBox();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(widget, "CSV").tap(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toMatch(/,5272526\r\n$/);
    await expect
      .poll(async () => (await button(widget, "CSV").boundingBox())!.y)
      .toBeCloseTo(place!.y, -0.3);

    for (const name of ["Restore cell", "Restore all"]) {
      await button(widget, "Overwrite cell").tap();
      await page.keyboard.type("7");
      await button(widget, name).tap({ force: true });
      expect(await stateOf(widget)).toEqual({ cell: "0,0" });
    }

    await button(widget, "Overwrite cell").tap();
    await page.keyboard.type("1x");
    await button(widget, "CSV").tap();
    await button(widget, "Cancel").tap();
    expect(await cell(widget, "0,0").textContent()).toBe("1");
    expect(await focused(widget)).toBe("0,0");
  });

  test("Undo takes back an overwrite alone, and an edit out of view is held", async () => {
    const { page, widget } = await openWidget("stacks");
    const pieces = widget.getByLabel("Pieces", { exact: true });
    await pieces.fill("12");
    await cell(widget, "9,3").click();
    await page.keyboard.type("5\n");
    await page.keyboard.type("6");
    await page.keyboard.press("Control+z");
    expect(await cell(widget, "9,3").textContent()).toBe("5, overwritten");
    await page.keyboard.press("Control+z");
    expect([(await stateOf(widget)).edits, await pieces.inputValue()]).toEqual([undefined, "12"]);
    await button(widget, "Redo").click();
    await pieces.fill("5");
    await widget.getByText("N(9, 3) is outside this table").waitFor();
    await button(widget, "Restore all").click();
    await pieces.fill("12");
    expect(await settled(widget)).toMatchObject({ edited: 0 });
  });

  test("the texts passed while retyping one field leave no mark on the others", async () => {
    const capacity = "6, 6, 6, 6, 5, 6, 6, 6, 6";
    const { page, widget } = await openWidget("stacks", { capacity, colours: "5,3,2" });
    const field = (label: string) => widget.getByLabel(label, { exact: true });
    for (const [label, length, text] of [
      ["Capacity", capacity.length, "1"],
      ["Pieces", 2, "10"],
    ] as const) {
      await field(label).press("End");
      for (let key = 0; key < length; key++) await page.keyboard.press("Backspace");
      await page.keyboard.type(text);
    }
    expect(await stateOf(widget)).toEqual({
      capacity: "1",
      stacks: "9",
      pieces: "10",
      colours: "5,3,2",
    });
  });

  test("a projector shows every cell, and a small table in large type", async () => {
    const { widget } = await openWidget("stacks", {}, PROJECTOR);
    await button(widget, "Projector").click();
    const measure = () =>
      widget.locator(".stacks-scroller").evaluate((box) => ({
        lost: [...box.querySelectorAll("[role=gridcell]")].filter((drawn) => {
          const [inner, outer] = [drawn.getBoundingClientRect(), box.getBoundingClientRect()];
          return inner.top < outer.top || inner.bottom > outer.bottom || inner.right > outer.right;
        }).length,
        fits: box.getBoundingClientRect().bottom < 675,
        large: parseFloat(getComputedStyle(box).fontSize) >= 24,
      }));
    await expect.poll(measure).toMatchObject({ lost: 0, fits: true });
    await setAttributes(widget, { pieces: "4", stacks: "3", capacity: "2" });
    await expect.poll(measure).toEqual({ lost: 0, fits: true, large: true });
    // By symmetry this cell holds the hidden answer.
    expect(await cell(widget, "2,3").textContent()).toBe("?");
  });

  test("fills step by step", async () => {
    const { widget } = await openWidget("stacks", { pieces: "4", stacks: "3", capacity: "2" });
    await button(widget, "Fill step by step").click();
    expect(await cell(widget, "0,1").textContent()).toBe("?");
    await button(widget, "Finish the column").click();
    for (let step = 0; step < 3; step++) await button(widget, "Next cell").click();
    expect(await terms(widget)).toEqual(["3", "1", "1", "1"]);
    expect(await cell(widget, "3,2").textContent()).toBe("?");
    expect((await stateOf(widget)).filled).toBe("8");
  });

  test("pieces and colours must agree, but typing in either never leads to a clash", async () => {
    const { widget } = await openWidget("stacks", { pieces: "10", colours: "9,9,9" });
    expect((await settled(widget)).message).toMatch(/27 pieces.*10/);
    await widget.getByLabel("Pieces", { exact: true }).fill("");
    await widget.getByLabel("Pieces", { exact: true }).pressSequentially("12");
    expect(await widget.getByLabel("Of each colour").inputValue()).toBe("4,4,4");
    expect(await settled(widget)).toMatchObject({ colourings: "34650" });
    await widget.getByLabel("Of each colour").fill("2, 1");
    expect(await settled(widget)).toMatchObject({ arrangements: "165", colourings: "3" });
    await widget.getByLabel("Capacity").fill("2, 1, 1");
    expect(await widget.getByLabel("Stacks", { exact: true }).inputValue()).toBe("3");
    expect(await settled(widget)).toMatchObject({ arrangements: "3" });
  });

  test("follows its attributes down to nothing", async () => {
    const { widget } = await openWidget("stacks");
    for (const [attributes, result] of [
      [{ pieces: "27" }, { arrangements: "2636263", colourings: "1" }],
      [{ pieces: "0", stacks: "0" }, { positions: "1" }],
      [{ pieces: "1" }, { status: "ready", positions: "0" }],
    ] as const) {
      await setAttributes(widget, attributes);
      expect(await settled(widget)).toMatchObject(result);
    }
  });

  test("takes each number up to its limit, and refuses one more at once", async () => {
    const { widget } = await openWidget("stacks", { pieces: "2", stacks: "2", capacity: "2" });
    for (const [label, limit, arrangements] of [
      ["Capacity", 1000, 3n],
      ["Pieces", 1000, 1001n],
      ["Stacks", 200, binomial(1199, 199)],
    ] as const) {
      const field = widget.getByLabel(label, { exact: true });
      await field.fill(`${limit + 1}`);
      expect((await resultOf(widget)).message).toContain(`limit of ${limit.toLocaleString("en")}`);
      expect(await field.inputValue()).toBe(`${limit + 1}`);
      await field.fill(`${limit}`);
      expect(await settled(widget)).toMatchObject({ arrangements: String(arrangements) });
    }
    await setAttributes(widget, { pieces: "27".padEnd(100_000), stacks: "9", capacity: "6" });
    expect(await settled(widget)).toMatchObject({ arrangements: "2636263" });
    await setAttributes(widget, { pieces: "27".padEnd(100_001) });
    expect((await resultOf(widget)).message).toContain("100,000");
  });

  test("the largest table is exact, and only what is in view is drawn", async () => {
    const largest = { pieces: "1000", stacks: "200", capacity: "1000" };
    const { page, widget } = await openWidget("stacks", largest);
    expect((await settled(widget)).arrangements).toBe(String(binomial(1199, 199)));
    expect(await widget.getByRole("grid").getAttribute("aria-rowcount")).toBe("1002");
    await cell(widget, "1000,200").click();
    await widget.locator(".stacks-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
    await cell(widget, "2,3").waitFor();
    expect(await widget.getByRole("gridcell").count()).toBeLessThan(500);
    await page.keyboard.press("ArrowUp");
    expect(await focused(widget)).toBe("999,200");
    await cell(widget, "995,199").waitFor();

    await widget.getByText("Every digit").click();
    const digits = await widget.locator("dd").first().textContent();
    expect(digits!.replaceAll(",", "")).toBe(String(binomial(1198, 199)));
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
  });

  test("a locked table cannot be overwritten, and a hidden answer is nowhere in it", async () => {
    const { page, widget } = await openWidget("stacks", { locked: "", "hide-answer": "" });
    await cell(widget, "27,9").dblclick();
    await page.keyboard.type("5\n");
    expect(await settled(widget)).toMatchObject({ edited: 0 });
    expect(await widget.getByText("2,636,263").count()).toBe(0);
    expect(new Set(await terms(widget))).toEqual(new Set(["?"]));
    await button(widget, "Show the answer").click();
    expect(await cell(widget, "27,9").textContent()).toBe("2,636,263");
    expect(await terms(widget)).not.toContain("?");
  });

  test("a capacity that could be a range of heights is offered as one", async () => {
    const { widget } = await openWidget("stacks", { pieces: "3", stacks: "2", capacity: "[0, 3]" });
    expect(await settled(widget)).toMatchObject({ arrangements: "1" });
    await button(widget, "Each holds 0 to 3").click();
    await expect.poll(() => resultOf(widget)).toMatchObject({ arrangements: "4" });
    expect(await widget.locator(".rival").count()).toBe(0);

    // Two dice make 7 in six ways.
    await setAttributes(widget, { pieces: "7", stacks: "2", capacity: "{1,2,3,4,5,6}" });
    await button(widget, "A capacity for each stack").waitFor();
    await button(widget, "Each holds 1 to 6").click();
    await expect.poll(() => resultOf(widget)).toMatchObject({ arrangements: "6" });
    await button(widget, "Undo").click();
    expect(await stateOf(widget)).toMatchObject({ pieces: "7", capacity: "{1,2,3,4,5,6}" });
  });
});
