import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { isReachable } from "#maths/bognar/layouts.ts";
import { countMoves, play, type Mode } from "#maths/bognar/moves.ts";
import { isSolved, SOLVED } from "#maths/bognar/position.ts";
import { readPosition } from "#readers/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import {
  describeInBrowser,
  expectResult,
  openWidget,
  PHONE,
  resultOf,
  settled,
} from "../../support/browser.ts";

const HARDEST = "blue .x1.52x6/.47.38xx";
const BUTTONS: Record<string, RegExp> = { R: /^Turn R/, L: /^Turn L/, "/": /^Flip/ };

const button = (widget: Locator, name: string | RegExp) => widget.getByRole("button", { name });

/** Checks a fresh scramble's solution on the readable model. */
async function scrambled(widget: Locator, mode: Mode) {
  await expectResult(widget, { solved: false, moveCount: 0 });
  const { position, solution, distance } = await resultOf(widget);
  expect(isSolved(play(readPosition(position), solution, mode))).toBe(true);
  expect(countMoves(solution, mode)).toBe(distance);
  return { position, solution, distance };
}

describeInBrowser("Bognar's Brainteaser", () => {
  for (const mode of ["gravity", "fingers"] as const) {
    test(`is scrambled and solved by mouse, with ${mode}`, async () => {
      const { widget } = await openWidget("bognar");
      await widget.getByRole("radio", { name: mode }).check();
      await button(widget, "Scramble").click();
      const { position, solution, distance } = await scrambled(widget, mode);
      expect(isReachable(readPosition(position))).toBe(true);
      for (const letter of solution) {
        const name = BUTTONS[letter];
        if (name) await button(widget, name).click();
        else await widget.locator(`.bognar-piece[data-place="${letter}"]`).first().click();
      }
      await expectResult(widget, { solved: true, distance: 0, moveCount: distance });
      await widget.getByRole("img", { name: /Brainteaser, solved/ }).waitFor();
    });

    test(`is scrambled and solved by keyboard, with ${mode}`, async () => {
      const { page, widget } = await openWidget("bognar");
      if (mode === "fingers")
        await widget.getByRole("radio", { name: "Gravity" }).press("ArrowRight");
      await widget.getByText("Type moves or a position").press("Enter");
      await button(widget, "Any position").press("Enter");
      const { solution, distance } = await scrambled(widget, mode);
      await widget.getByRole("toolbar", { name: "The puzzle." }).focus();
      await page.keyboard.type(solution.toLowerCase());
      await expectResult(widget, { solved: true, moveCount: distance });
    });

    test(`is solved by its method, a named step at a time, with ${mode}`, async () => {
      const { widget } = await openWidget("bognar", { mode, position: HARDEST, guide: "method" });
      const steps: number[] = [];
      while (!(await resultOf(widget)).solved) {
        const heading = await widget.getByText(/^Step \d: /).innerText();
        steps.push(Number(heading[5]));
        const { position } = await resultOf(widget);
        await button(widget, "Do this step").click();
        await expect.poll(() => resultOf(widget)).not.toMatchObject({ position });
      }
      expect(steps).toEqual(steps.toSorted());
      expect(new Set(steps).size).toBeGreaterThan(4);
      await widget.getByText("Nothing left to do").waitFor();
    });
  }

  test("the method picks up a reader who strays, and the hint follows it", async () => {
    const { widget } = await openWidget("bognar", { moves: "/L/LL/L/RLL/R/LR", guide: "method" });
    await widget.getByText("Step 9: Last two edges").waitFor();
    await widget.getByText("1 switch: odd").waitFor();
    await button(widget, "Hint").click();
    await widget.getByText("Hint: flip the puzzle over.").waitFor();
    await button(widget, BUTTONS.R!).click();
    await widget.getByText("Step 1: Line up the layers").waitFor();
  });

  test("a hint brings the distance down, and Undo takes back even a fall", async () => {
    const { widget } = await openWidget("bognar", { position: HARDEST });
    expect(await settled(widget)).toMatchObject({ distance: 20 });
    for (const distance of [19, 18]) {
      await button(widget, "Hint").click();
      await widget.getByText("Hint: turn the upper layer clockwise.").waitFor();
      await button(widget, BUTTONS.R!).click();
      await expectResult(widget, { distance });
    }
    await widget
      .getByText(/Turned clockwise, and pieces? \d.* fell/)
      .waitFor({ state: "attached" });
    await button(widget, "Undo").click({ clickCount: 2 });
    await expectResult(widget, { position: HARDEST, moveCount: 0 });
  });

  test("typed moves play back one at a time, and a bad one is named and kept", async () => {
    const { widget } = await openWidget("bognar");
    const after = (moves: string) => ({ position: writePosition(play(SOLVED, moves, "gravity")) });
    await widget.getByText("Type moves or a position").click();
    const field = widget.getByRole("textbox", { name: "Moves" });
    await field.fill("r / r l");
    await expectResult(widget, after("R/RL"));
    await button(widget, "Previous move").click();
    await expectResult(widget, after("R/R"));
    await field.fill("R/Q");
    await expectResult(widget, {
      status: "error",
      message: expect.stringMatching(/^Move 3, .Q., is not a move/),
    });
    expect(await field.inputValue()).toBe("R/Q");
  });

  test("a push that cannot be made says why", async () => {
    const { widget } = await openWidget("bognar", { mode: "fingers" });
    await widget.getByRole("toolbar", { name: "The puzzle." }).press("1");
    await widget.getByText("the other hole in place 1 is blocked").waitFor();
    expect(await resultOf(widget)).toMatchObject({ position: writePosition(SOLVED) });
  });

  test("Scramble stops a playback, and can be undone", async () => {
    const { widget } = await openWidget("bognar", { position: HARDEST, guide: "shortest" });
    await button(widget, "Play").click();
    await button(widget, "Pause").waitFor();
    await button(widget, "Scramble").click();
    await button(widget, "Play").waitFor();
    const { position } = await scrambled(widget, "gravity");
    await button(widget, "Undo").click();
    const back = await resultOf(widget);
    expect(back.distance + back.moveCount).toBe(20);
    await button(widget, "Redo").click();
    await expectResult(widget, { position });
  });

  test("a move by hand stops a playback, and so does Undo", async () => {
    const { widget } = await openWidget("bognar", { position: HARDEST, guide: "method" });
    for (const name of [BUTTONS["/"]!, "Undo"]) {
      await button(widget, "Play").click();
      await button(widget, "Pause").waitFor();
      await button(widget, name).click();
      await expect.poll(() => button(widget, "Pause").count()).toBe(0);
      expect(await resultOf(widget)).toMatchObject({ solved: false });
    }
  });

  test("the guide has its picture, button and words on one phone screen", async () => {
    const { widget } = await openWidget(
      "bognar",
      { mode: "fingers", position: HARDEST, guide: "method" },
      PHONE,
    );
    const boxOf = async (selector: string) => (await widget.locator(selector).boundingBox())!;
    const heights = new Set<number>();
    while (!(await resultOf(widget)).solved) {
      const [picture, guide] = [await boxOf(".bognar-picture"), await boxOf(".bognar-guide")];
      heights.add(Math.round(guide.y + guide.height - picture.y));
      await button(widget, "Do this step").click();
    }
    expect(heights.size).toBe(1);
    expect([...heights][0]).toBeLessThan(664);
  });

  test("the address keeps the game", async () => {
    const { page, widget } = await openWidget("bognar", { position: HARDEST });
    await widget.getByRole("toolbar", { name: "The puzzle." }).press("f");
    await page.waitForURL(/moves=/);
    await page.reload();
    const position = writePosition(play(readPosition(HARDEST), "/", "gravity"));
    expect(await settled(widget)).toMatchObject({ position, moveCount: 1 });
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ] as const)("with reduced motion %s, a flip is animated: %s", async (reducedMotion, expected) => {
    const { widget } = await openWidget("bognar", {}, { reducedMotion });
    const picture = widget.locator(".bognar-picture");
    await picture.evaluate((element: any) => {
      element.moved = false;
      const observer = new MutationObserver(() => (element.moved = true));
      observer.observe(element, { attributeFilter: ["data-moving"] });
    });
    await button(widget, "Flip").click();
    await widget.locator('.bognar-picture[aria-label*="red on top"]:not([data-moving])').waitFor();
    await expect.poll(() => picture.evaluate((element: any) => element.moved)).toBe(expected);
  });
});
