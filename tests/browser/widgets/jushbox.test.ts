import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { formatBox, playAll } from "#maths/jushbox/box.ts";
import { inColumns, inLayers, startingBox } from "#maths/jushbox/objectives.ts";
import { readMoves } from "#readers/jushbox/read.ts";
import {
  describeInBrowser,
  openWidget,
  press,
  resultOf,
  setAttributes,
  settled,
} from "../../support/browser.ts";

const ROW = { start: "YYY RRR BBB", goal: "RRR YYY BBB" };
const stack = (widget: Locator, number: number) =>
  widget.getByRole("button", { name: new RegExp(`^Stack ${number}:`) });
const expectPosition = (widget: Locator, position: string) =>
  expect.poll(async () => (await resultOf(widget)).position).toBe(position);

describeInBrowser("jushbox", () => {
  test("plays by tap, drag and keys, refuses with a reason, and undoes", async () => {
    const { page, widget } = await openWidget("jushbox", ROW);
    await stack(widget, 2).click();
    await stack(widget, 3).click();
    await expectPosition(widget, "YYY RR BBBR");
    await stack(widget, 2).dragTo(stack(widget, 3));
    await expectPosition(widget, "YYY R BBBRR");
    await stack(widget, 1).dragTo(stack(widget, 3));
    await widget.getByText("Stacks 1 and 3 are not side by side.").waitFor();

    await stack(widget, 1).focus();
    for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await expectPosition(widget, "YY R BBBRRY");
    await page.keyboard.type("23");
    await widget.getByText("Stack 3 is full").waitFor();
    await press(widget, "Undo");
    await press(widget, "Undo");
    await stack(widget, 1).focus();
    await page.keyboard.type("23121212322132213221");
    await expectPosition(widget, ROW.goal);
    expect(await resultOf(widget)).toMatchObject({ moveCount: 12, solved: true });
    await widget.getByText("Nobody can do it in fewer.").waitFor();
  });

  test("a cancelled touch moves nothing, and tops only hides the rest from speech too", async () => {
    const { page, widget } = await openWidget("jushbox", { ...ROW, moves: "12", view: "tops" });
    expect(await stack(widget, 2).getAttribute("aria-label")).toBe("Stack 2: yellow on top");
    await stack(widget, 1).hover();
    await page.mouse.down();
    await stack(widget, 2).hover();
    await stack(widget, 2).dispatchEvent("pointercancel", { pointerId: 1 });
    await page.mouse.up();
    expect(await resultOf(widget)).toMatchObject({ moveCount: 1 });
  });

  test("plays a solution back move by move, and lets the reader take over", async () => {
    const { widget } = await openWidget(
      "jushbox",
      { ...ROW, watch: "article" },
      { reducedMotion: "no-preference" },
    );
    await press(widget, "Next step");
    await expectPosition(widget, "YYY - BBBRRR");
    await widget.getByRole("button", { name: "Stack 2: empty" }).waitFor();
    await stack(widget, 1).dragTo(stack(widget, 2));
    await expectPosition(widget, "YY Y BBBRRR");
    await setAttributes(widget, { moves: "23 23 23 12", watch: "method", step: "999" });
    await expectPosition(widget, ROW.goal);
  });

  test("keeps the game through a replay, a new goal and a scramble", async () => {
    const { widget } = await openWidget("jushbox", { ...ROW, moves: "23 23 12", watch: "moves" });
    await stack(widget, 3).dragTo(stack(widget, 2));
    await widget.getByText("This is a replay.").waitFor();
    await press(widget, "Play on from here");
    await stack(widget, 3).dragTo(stack(widget, 2));
    await expectPosition(widget, "YYY RRRB BB");
    await press(widget, "Undo");
    await press(widget, "Undo");
    await widget.getByLabel("Watch").selectOption({ label: "Nothing: I am playing" });
    await expectPosition(widget, "YY RY BBBRR");

    await widget.getByText("Change the task").click();
    await widget.getByRole("textbox", { name: "Goal" }).fill("YY RY BBBRR");
    await expect.poll(() => resultOf(widget)).toMatchObject({ moveCount: 3, solved: true });
    await press(widget, "Scramble");
    const link = widget.getByRole("link", { name: "Open in the solver" });
    const asked = new URL((await link.getAttribute("href"))!).searchParams;
    expect(asked.get("start")).toBe((await resultOf(widget)).position);
    await press(widget, "Undo");
    await expect.poll(() => resultOf(widget)).toMatchObject({ moveCount: 3, solved: true });
  });

  test("keeps the Watch menu in its place when a replay opens", async () => {
    const { page, widget } = await openWidget("jushbox", ROW);
    const menu = widget.getByLabel("Watch");
    const place = () => menu.evaluate((select) => select.getBoundingClientRect().top + scrollY);
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 664 });
      await menu.selectOption({ label: "Nothing: I am playing" });
      const before = await place();
      await menu.selectOption({ label: "The stack-by-stack method" });
      await widget.getByRole("list", { name: "The steps" }).waitFor();
      expect(await place()).toBe(before);
    }
  });

  test("names an illegal move in its attribute", async () => {
    const { widget } = await openWidget("jushbox", { moves: "12 19" });
    expect(await settled(widget)).toMatchObject({
      status: "error",
      message: expect.stringContaining("Move 2"),
    });
  });
});

describeInBrowser("jushbox-solver", () => {
  test("quotes a stored proof, and then runs it live", async () => {
    const goal = inColumns("BRY");
    const { widget } = await openWidget("jushbox-solver", { goal: formatBox(goal) });
    const result = await settled(widget);
    expect(result).toMatchObject({ optimal: true, lowerBound: 42, storedProof: true });
    expect(playAll(startingBox(), readMoves(result.moves, startingBox()))).toEqual(goal);
    await widget.getByText("Could it be done in fewer?").click();
    await widget.getByLabel("Prove it live").check();
    await widget.getByText("42 moves is the shortest, proved just now.").waitFor();
    expect(await settled(widget)).toMatchObject({ optimal: true, storedProof: false });
  });

  test("keeps its best solution when stopped, and claims no proof", async () => {
    const goal = inLayers("YRB");
    const { widget } = await openWidget("jushbox-solver", {
      goal: formatBox(goal),
      stored: "none",
    });
    expect(await resultOf(widget)).toMatchObject({ status: "working", moves: expect.any(String) });
    await press(widget, "Stop");
    const result = await settled(widget);
    expect(result).toMatchObject({ status: "ready", optimal: false });
    expect(playAll(startingBox(), readMoves(result.moves, startingBox()))).toEqual(goal);

    await press(widget, "Search again");
    await setAttributes(widget, { start: "RY - -", goal: "YR - -" });
    await expect
      .poll(() => resultOf(widget))
      .toMatchObject({ status: "ready", optimal: true, lowerBound: 6 });
  });

  test("an impossible task is an answer", async () => {
    const { widget } = await openWidget("jushbox-solver", {
      start: "RYYYY YYYY YYYY",
      goal: "YRYYY YYYY YYYY",
    });
    expect(await settled(widget)).toMatchObject({ status: "ready", solvable: false, moves: null });
  });
});
