import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { KINDS } from "#exercises/kinds.ts";
import { brackets, byHand, deal, respell } from "../../exercises/sample.ts";
import {
  describeInBrowser,
  newPage,
  openWidget,
  resultOf,
  settled,
  siteAddress,
} from "../../support/browser.ts";

const SET = { kind: "cycles", seed: "bus", count: "2" };
const KEY = "oddswap-progress";
const [first, second] = (await deal("cycles", 1, "bus", 2)).map(
  ({ problem: { board, goal } }) => byHand(board.tiles, goal.tiles, board.cols).cycles,
);

const press = (widget: Locator, name: string | RegExp) =>
  widget.getByRole("button", { name, exact: true }).first().click();
const feedback = (widget: Locator) => widget.locator(".exercise-feedback").innerText();

async function answer(widget: Locator, text: string) {
  await widget.getByLabel("Cycles", { exact: true }).fill(text);
  await widget.page().keyboard.press("Enter");
}

/** Opens the set in a browser that has been prepared by `script`. */
async function openAfter(script: () => void) {
  const page = await newPage();
  await page.addInitScript(script);
  await page.goto(`${siteAddress()}embed/exercise/?${new URLSearchParams(SET)}`);
  const widget = page.locator("oddswap-exercise");
  await settled(widget);
  return { page, widget };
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
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBeNull();
  });

  it.each(KINDS)("takes %s through its hints to a solution on a real widget", async (kind) => {
    const [{ question }] = await deal(kind, 2, "1", 1);
    const { widget } = await openWidget("exercise", { kind, level: "2" });
    for (const [index, hint] of question.hints.entries()) {
      await press(widget, index === 0 ? "Hint" : "Another hint");
      expect(await widget.locator(".exercise-hints p").last().textContent()).toContain(hint);
    }
    await press(widget, "Show the solution");
    const nested = widget.locator(`oddswap-${question.solution.demonstration.widget}`).first();
    expect((await settled(nested)).status).toBe("ready");
    expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 0 });
  });

  it("takes a repair from taps on the board", async () => {
    const [{ question }] = await deal("repair", 3, "1", 1);
    const { page, widget } = await openWidget("exercise", { kind: "repair", level: "3" });
    await widget.locator(".board[tabindex]").waitFor();
    for (const tile of question.answers.pair.split(" ")) {
      const box = (await widget.locator(`[data-tile="${tile}"]`).first().boundingBox())!;
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
    await press(widget, "Check");
    expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 1 });
  });

  it("keeps the score for the visit when storage is blocked, and says so", async () => {
    const { widget } = await openAfter(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    await answer(widget, brackets(first));
    expect(await resultOf(widget)).toMatchObject({ asked: 1, correct: 1 });
    await widget.getByText("Topic, level and progress").click();
    await widget.getByText("cannot be saved here").waitFor();
  });

  it("leaves the progress of a later release alone", async () => {
    const { page, widget } = await openAfter(() =>
      localStorage.setItem("oddswap-progress", '{"version":2}'),
    );
    await answer(widget, brackets(first));
    expect((await resultOf(widget)).correct).toBe(1);
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2}');
  });

  it("gives a student a set of their own that lasts, and that a teacher can open", async () => {
    const { page, widget } = await openWidget("exercise", { ...SET, "own-set": "" });
    const { seed } = await settled(widget);
    expect(seed).toMatch(/^bus-\w{4}$/);
    await page.reload();
    expect((await settled(widget)).seed).toBe(seed);
    const teacher = await openWidget("exercise", { ...SET, seed });
    const board = (of: Locator) => of.locator(".board").getAttribute("aria-label");
    expect(await board(teacher.widget)).toBe(await board(widget));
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
    await widget.locator(".projecting").waitFor();
    for (let hint = 0; hint < 3; hint++) await page.keyboard.press("PageDown");
    expect(await widget.locator(".exercise-working").count()).toBe(0);
    await page.keyboard.press("PageDown");
    expect(await widget.locator(".exercise-working").textContent()).toContain(brackets(first));
    await page.keyboard.press("PageDown");
    await widget.getByText("Question 2 of 2").waitFor();
    expect((await resultOf(widget)).asked).toBe(0);
  });
});
