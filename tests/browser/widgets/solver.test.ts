import { expect, test } from "vitest";
import { seededRandom } from "#maths/random.ts";
import { orderedBoard, play, writeBoard } from "#maths/sliding/board.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import {
  describeInBrowser,
  openPage,
  openWidget,
  resultOf,
  setAttributes,
  settled,
  wake,
} from "../../support/browser.ts";
import { embedScript, openHost } from "../../support/host.ts";
import { hasReference, reference } from "../../support/reference.ts";

const HARDEST_EIGHT = "8 6 7 / 2 5 4 / 3 0 1";
const HARDEST_FIFTEEN = "0 12 9 13 / 15 11 10 14 / 3 7 2 5 / 4 8 6 1";

function expectSolves(text: string, moves: string, goal?: string) {
  const { board } = readBoard(text);
  expect(play(board, moves)).toEqual(goal ? readBoard(goal).board : orderedBoard(board));
}

describeInBrowser("the solver", () => {
  test("proves a shortest solution, and plays it to the goal", async () => {
    const { widget } = await openWidget("solver", { board: HARDEST_EIGHT });
    const result = await settled(widget);
    expect(result).toMatchObject({
      status: "ready",
      solvable: true,
      optimal: true,
      lowerBound: 31,
    });
    expectSolves(HARDEST_EIGHT, result.moves);
    await widget.getByText("Solvable in 31 moves, and no fewer.").waitFor();
    await widget.getByRole("slider").press("End");
    await widget.getByRole("img", { name: /1, 2, 3.*4, 5, 6.*7, 8, blank/ }).waitFor();
  });

  test("has a solution of the largest board in its very first result", async () => {
    const text = writeBoard(solvableShuffle(orderedBoard({ rows: 20, cols: 20 }), seededRandom(1)));
    const { heard } = await openHost(
      `${embedScript()}<oddswap-solver board="${text}"></oddswap-solver>`,
    );
    await expect.poll(async () => (await heard()).events.length).toBeGreaterThan(0);
    const [first] = (await heard()).events;
    expect(first).toMatchObject({ status: "working", solvable: true, optimal: false });
    expectSolves(text, first.moves);
  });

  test("shows a search's progress from its first report, so a quick one does not flash", async () => {
    const { widget } = await openWidget("solver", { board: HARDEST_EIGHT });
    await settled(widget);
    const atOnce = await widget.evaluate(async (element: any, board) => {
      element.setAttribute("board", board);
      await Promise.resolve();
      return [element.result.status, element.shadowRoot.querySelectorAll("progress").length];
    }, HARDEST_FIFTEEN);
    expect(atOnce).toEqual(["working", 0]);
    await widget.getByRole("progressbar").waitFor();
  });

  test("offers Stop for a search that waits behind another", async () => {
    const { page } = await openHost(
      `${embedScript()}<oddswap-solver board="${HARDEST_FIFTEEN}"></oddswap-solver>`,
    );
    const solvers = page.locator("oddswap-solver");
    // The widget in use keeps the worker.
    await solvers.first().getByRole("button", { name: "Stop" }).focus();
    await solvers.first().evaluate((first, board) => {
      first.insertAdjacentHTML("afterend", `<oddswap-solver board="${board}"></oddswap-solver>`);
    }, HARDEST_EIGHT);
    await solvers.last().getByRole("button", { name: "Stop" }).waitFor();
    expect(await resultOf(solvers.last())).toMatchObject({ status: "working", optimal: false });
  });

  test("keeps what is being watched, and keeps its best when stopped", async () => {
    const { page, widget } = await openWidget("solver", { board: HARDEST_FIFTEEN });
    const first = await resultOf(widget);
    await widget.getByRole("button", { name: "Next move" }).click();
    const watched = await widget.getByRole("slider").getAttribute("max");
    await expect
      .poll(async () => (await resultOf(widget)).moves.length, { timeout: 120_000 })
      .toBeLessThan(110);
    expect(await widget.getByRole("slider").getAttribute("max")).toBe(watched);
    expect(
      await widget
        .getByRole("radio", { name: new RegExp(`^(Earlier|Best): ${watched}$`) })
        .isChecked(),
    ).toBe(true);

    await widget.getByRole("button", { name: "Stop" }).click();
    const result = await settled(widget);
    expect(result).toMatchObject({ status: "ready", optimal: false });
    expect(result.lowerBound).toBeGreaterThanOrEqual(first.lowerBound);
    expect(result.lowerBound).toBeLessThanOrEqual(80);
    expectSolves(HARDEST_FIFTEEN, result.moves);
    await widget.getByText("not proved shortest").waitFor();

    await widget.getByRole("button", { name: "Search again" }).click();
    const again = await resultOf(widget);
    expect(again.moves.length).toBeLessThanOrEqual(result.moves.length);
    expect(again.lowerBound).toBeGreaterThanOrEqual(result.lowerBound);

    const picture = () => widget.locator(".board").getAttribute("aria-label");
    const shown = await picture();
    await page.waitForURL(/playing=/);
    await page.reload();
    await expect.poll(() => widget.getByRole("slider").getAttribute("max")).toBe(watched);
    expect(await picture()).toBe(shown);
  });

  test("gives an unsolvable board its reason and a repair", async () => {
    const { widget } = await openWidget("solver", { board: "1 2 3 / 4 5 6 / 8 7 0" });
    expect(await settled(widget)).toEqual({
      status: "ready",
      solvable: false,
      moves: null,
      optimal: false,
      lowerBound: null,
    });
    await widget.getByText("The number of switches is odd").waitFor();
    await widget.getByRole("button", { name: "Switch 8 and 7" }).click();
    await expect
      .poll(() => resultOf(widget))
      .toMatchObject({ solvable: true, moves: "", optimal: true });
  });

  test("keeps its board when a goal is typed", async () => {
    const { widget } = await openWidget("solver", { size: "3x3" });
    await widget.getByText("Your own board, size or goal").click();
    const board = await widget.getByRole("textbox", { name: "Board" }).inputValue();
    const goal = "0 1 2 / 3 4 5 / 6 7 8";
    await widget.getByRole("textbox", { name: "Goal" }).fill(goal);
    expectSolves(board, (await settled(widget)).moves, goal);
  });

  test("follows its attributes to another goal and to a single line", async () => {
    const { widget } = await openWidget("solver", { board: HARDEST_FIFTEEN });
    const [board, goal] = ["2 8 3 / 1 6 4 / 7 0 5", "1 2 3 / 8 0 4 / 7 6 5"];
    await setAttributes(widget, { board, goal });
    await expect.poll(() => resultOf(widget)).toMatchObject({ optimal: true, lowerBound: 5 });
    expectSolves(board, (await resultOf(widget)).moves, goal);
    await setAttributes(widget, { board: "1 0 2 3", size: "1x4", goal: null });
    await expect.poll(() => resultOf(widget)).toMatchObject({ optimal: true, moves: "rr" });
  });

  test("names the stages of the method", async () => {
    const { widget } = await openWidget("solver", { board: HARDEST_EIGHT, route: "method" });
    await widget.getByText("Bring 1 home.").waitFor();
    await widget.getByLabel("Stage").selectOption("1");
    await widget.getByText("Park 4 in the home of 7").waitFor();
    await widget.getByRole("img", { name: /Row 1: 1, 2, 3\./ }).waitFor();
  });

  test.skipIf(!hasReference)("proves the longest of Korf's boards", async () => {
    const { goal, cases } = reference("korf.json");
    const { board, optimal } = cases.toSorted((a: any, b: any) => b.optimal - a.optimal)[0];
    const { widget } = await openWidget("solver", { board: board.join(" "), goal: goal.join(" ") });
    const result = await settled(widget);
    expect(result).toMatchObject({ optimal: true, lowerBound: optimal });
    expectSolves(board.join(" "), result.moves, goal.join(" "));
  });

  test("the chapter's figures do what its text says", async () => {
    const page = await openPage("shortest-solutions/");
    const hardest = await wake(page, "hardest-boards");
    await hardest.getByText("Each is 31 moves from the goal.").waitFor();
    await hardest.getByRole("img", { name: /8, 6, 7.*2, 5, 4.*3, blank, 1/ }).waitFor();
    await hardest.getByRole("img", { name: /6, 4, 7.*8, 5, blank.*3, 2, 1/ }).waitFor();

    const bound = await wake(page, "distance-bound");
    await bound.getByText("8 steps in all").waitFor();
    for (const move of "ldruurdd") await bound.locator(".board").press(move);
    await bound.getByText("Solved, in 8 moves.").waitFor();

    const tree = await wake(page, "search-tree");
    await tree.getByRole("slider").press("End");
    await tree.getByText("Solved in 8 moves").waitFor();
  });
});
