import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { KINDS } from "#exercises/kinds.ts";
import { say } from "#words/message.ts";
import { brackets, deal, respell } from "../../exercises/sample.ts";
import {
  describeInBrowser,
  newPage,
  openWidget,
  resultOf,
  setAttributes,
  settled,
  siteAddress,
} from "../../support/browser.ts";
import { answer, feedback, first, press, second, SET } from "./exercise.ts";

async function tap(widget: Locator, tiles: (string | number)[]) {
  await widget.locator(".board[tabindex]").scrollIntoViewIfNeeded();
  for (const tile of tiles) {
    const box = (await widget.locator(`[data-tile="${tile}"]`).first().boundingBox())!;
    await widget.page().mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
}

describeInBrowser("the exercise widget", () => {
  it("answers the mistake, keeps the score through a reload, and clears it", async () => {
    const { page, widget } = await openWidget("exercise", SET);
    await answer(widget, "(1 2");
    expect(await widget.getByLabel("Cycles", { exact: true }).inputValue()).toBe("(1 2");
    expect(await feedback(widget)).toContain("bracket");
    expect(await resultOf(widget)).toMatchObject({ status: "ready", asked: 0, correct: 0 });

    await answer(widget, brackets(first.map((cycle) => cycle.toReversed())));
    expect(await feedback(widget)).toContain("backwards");
    expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 0 });
    await answer(widget, respell(first, 1));
    await press(widget, "Next question");
    await answer(widget, respell(second, 2));
    await widget.getByText("Finished: 2 of 2 right, 1 at the first try.").waitFor();

    await page.reload();
    expect(await settled(widget)).toMatchObject({ asked: 2, correct: 2, firstTime: 1 });
    await widget.getByText("Topic, level and progress").click();
    await press(widget, "Clear all progress");
    expect(await resultOf(widget)).toMatchObject({ asked: 0, correct: 0 });
    await press(widget, "Undo");
    expect(await resultOf(widget)).toMatchObject({ asked: 2, correct: 2, firstTime: 1 });
    await setAttributes(widget, { seed: "other" });
    await press(widget, "Clear all progress");
    await setAttributes(widget, { seed: "bus" });
    expect(await settled(widget)).toMatchObject({ asked: 0, seed: "bus" });
  });

  it("comes back to the first unfinished question, what was typed, and another set", async () => {
    const { page, widget } = await openWidget("exercise", SET);
    const link = `${siteAddress()}embed/exercise/?${new URLSearchParams(SET)}`;
    await answer(widget, brackets(first));
    await press(widget, "Next question");
    await widget.getByLabel("Cycles", { exact: true }).fill("(1 ");
    await page.goto(link);
    await widget.getByText("Question 2 of 2").waitFor();
    expect(await widget.getByLabel("Cycles", { exact: true }).inputValue()).toBe("(1 ");
    await answer(widget, brackets(second));
    await press(widget, "Another set");
    const { seed } = await settled(widget);
    await page.goto(link);
    await expect.poll(async () => (await resultOf(widget))?.seed).toBe(seed);
    await press(widget, "Reset");
    expect(await settled(widget)).toMatchObject({ seed: "bus", correct: 2 });
  });

  it("comes back to a new set that was dealt from the settings", async () => {
    const { page, widget } = await openWidget("exercise", SET);
    await widget.getByText("Topic, level and progress").click();
    await press(widget, "New set");
    const { seed } = await settled(widget);
    expect(seed).not.toBe("bus");
    await page.goto(`${siteAddress()}embed/exercise/?${new URLSearchParams(SET)}`);
    await expect.poll(async () => (await resultOf(widget))?.seed).toBe(seed);
  });

  it("asks a teacher's own board, which can be worked on, and says what is wrong with another", async () => {
    const { page, widget } = await openWidget("exercise", {
      kind: "cycles",
      problem: "1 2 3 / 4 6 0 / 7 5 8",
    });
    await widget.getByLabel("Show what belongs where").check();
    expect(await widget.locator(".board-home").count()).toBe(4);
    await tap(widget, [6, 5, 8, 0]);
    await widget.getByText("To close the cycle, tap its first tile again.").waitFor();
    await tap(widget, [6]);
    await press(widget, "Check");
    expect(await resultOf(widget)).toMatchObject({ count: 1, firstTime: 1 });
    await widget.locator(".board[tabindex]").focus();
    await page.keyboard.press("ArrowDown");
    expect(await widget.locator(".question-bench > .spoken").textContent()).toContain(
      "5 sits in the home of 8.",
    );
    await widget.getByText("Topic, level and progress").click();
    await widget.getByLabel("Your own problem").fill("1 2 / 3 0");
    expect(await resultOf(widget)).toMatchObject({
      status: "error",
      message: expect.stringContaining("at its goal"),
    });
  });

  it("takes every kind through its hints to a solution on a real widget", async () => {
    const { widget } = await openWidget("exercise", { level: "2" });
    for (const kind of KINDS) {
      const [{ question }] = await deal(kind, 2, "1", 1);
      await setAttributes(widget, { kind });
      await widget.getByText(say(question.prompt)).waitFor();
      for (const [index, hint] of question.hints.entries()) {
        await press(widget, index === 0 ? "Hint" : "Another hint");
        expect(await widget.locator(".exercise-hints p").last().textContent()).toContain(say(hint));
      }
      await press(widget, "Show the solution");
      const nested = widget.locator(`oddswap-${question.solution.demonstration.widget}`).first();
      expect((await settled(nested)).status).toBe("ready");
      expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 0 });
    }
  });

  it("takes a repair from taps on the board", async () => {
    const [{ question }] = await deal("repair", 3, "1", 1);
    const { widget } = await openWidget("exercise", { kind: "repair", level: "3" });
    await tap(widget, question.answers.pair.split(" "));
    await press(widget, "Check");
    expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 1 });
  });

  it("sends the score to the page that frames it", async () => {
    const page = await newPage();
    await page.goto(`${siteAddress()}glossary/`);
    await page.evaluate(
      (address) => {
        addEventListener("message", ({ data }) => data.result && ((window as any).heard = data));
        document.body.innerHTML = `<iframe width="900" height="700" src="${address}"></iframe>`;
      },
      `${siteAddress()}embed/exercise/?${new URLSearchParams(SET)}`,
    );
    await answer(page.frameLocator("iframe").locator("oddswap-exercise"), brackets(first));
    await expect
      .poll(() => page.evaluate(() => (window as any).heard))
      .toMatchObject({ widget: "exercise", result: { asked: 1, correct: 1, count: 2 } });
  });

  it("is stepped by a clicker on the projector, and records nothing there", async () => {
    const { page, widget } = await openWidget("exercise", SET);
    await settled(widget);
    await press(widget, "Projector");
    await widget.locator(".projecting:focus").waitFor();
    for (let hint = 0; hint < 3; hint++) await page.keyboard.press("PageDown");
    expect(await widget.locator(".exercise-working").count()).toBe(0);
    await page.keyboard.press("PageDown");
    expect(await widget.locator(".exercise-working").textContent()).toContain(brackets(first));
    const { y, height } = (await widget.locator(".exercise-working").boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(page.viewportSize()!.height);
    await page.keyboard.press("PageDown");
    await widget.getByText("Question 2 of 2").waitFor();
    expect((await resultOf(widget)).asked).toBe(0);
  });
});
