import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, openPage, press, wake } from "../../support/browser.ts";
import { boardIn, expectVerdict, tileIn } from "../../support/sliding.ts";

const inFirst = async (id: string) => wake(await openPage("impossible-challenge/"), id);
const inSecond = async (id: string) => wake(await openPage("switches-and-cycles/"), id);
const choose = (figure: Locator, name: string) => figure.getByRole("radio", { name }).check();
const spoken = (boards: Locator) =>
  boards.evaluateAll((all) => all.map((board) => board.getAttribute("aria-label")!));

describeInBrowser("the figures of chapter 1", () => {
  test("a game finishes itself at the one ending that it can reach", async () => {
    const figure = await inFirst("two-endings");
    await press(figure, "Finish it for me");
    await figure.getByText("This game ends 8 7.").waitFor();
    expect((await spoken(boardIn(figure)))[0]).toContain("4, 5, 6. Row 3: 8, 7, blank");
  });

  test("filling the tray builds up 16!", async () => {
    const figure = await inFirst("filling-the-tray");
    await press(figure, "Put in 7");
    await press(figure, "Put in 0, the blank");
    await expectVerdict(figure, "16 × 15 = 240 ways to fill 2 cells, with 14 choices");
    await figure.getByRole("slider").press("End");
    await expectVerdict(figure, "2 × 1 = 20,922,789,888,000 ways to fill the tray");
  });

  test("the wait is over 300,000 years", async () => {
    const figure = await inFirst("long-wait");
    await choose(figure, "4×4");
    await expectVerdict(figure, "331,502 years");
    await figure.getByRole("slider").press("End");
    await expectVerdict(figure, "1 billion a second, would take 3 hours");
  });

  test("the rings hold all 24 boards, and only cheating goes between them", async () => {
    const figure = await inFirst("two-rings");
    expect(new Set(await spoken(figure.getByRole("img"))).size).toBe(24);
    for (const key of "uldrul") await boardIn(figure).press(key);
    await expectVerdict(figure, "6 slides from the goal");
    await press(figure, "Cheat: exchange 1 and 2");
    for (const key of "drul") await boardIn(figure).press(key);
    await expectVerdict(figure, "You are on the other ring");
  });
});

describeInBrowser("the figures of chapter 2", () => {
  test("switches sort the bus puzzle, but are not slides", async () => {
    const figure = await inSecond("imagined-switches");
    await tileIn(figure, 10).click();
    await tileIn(figure, 0).click();
    await expectVerdict(figure, "also a legal slide");
    await press(figure, "Send one home");
    await expectVerdict(figure, "not a slide: neither was the blank");
    for (let more = 0; more < 4; more++) await press(figure, "Send one home");
    await expectVerdict(figure, "Sorted in 6 switches");
  });

  test("tracing a cycle catches a reader who goes backwards", async () => {
    const figure = await inSecond("who-sits-where");
    await tileIn(figure, 11).click();
    await expectVerdict(figure, "That is backwards.");
    expect(await figure.locator("p.spoken").last().textContent()).toBe("11 sits where 15 belongs");
    for (const tile of [0, 3, 7, 11, 15]) await tileIn(figure, tile).click();
    await expectVerdict(figure, "the bracket closes");
  });

  test("a cycle of any length is sorted by one switch fewer", async () => {
    const figure = await inSecond("cycle-cost");
    for (let length = 3; length <= 8; length++) {
      await figure.getByRole("slider", { name: "Tiles in the cycle" }).fill(String(length));
      await expect.poll(() => figure.locator(".bracket-point").count()).toBe(length);
      await figure.getByRole("slider", { name: "Step" }).press("End");
      await expectVerdict(figure, `${length - 1} switches for ${length} tiles`);
    }
    expect((await spoken(figure.getByRole("img")))[0]).toContain("1, 2, 3, 4. Row 2: 5, 6, 7, 8");
  });

  test("“even means solvable” gets two boards of four wrong", async () => {
    const figure = await inSecond("even-trap");
    for (const board of await figure.locator(".trap-case").all()) {
      await choose(board, (await board.innerText()).includes("even") ? "Yes" : "No");
    }
    await expect
      .poll(() => figure.locator(".good, .bad").allTextContents())
      .toEqual(["Right.", "Not so.", "Not so.", "Right."]);
  });

  test("reading backwards turns the verdict round", async () => {
    const figure = await inSecond("read-backwards");
    await press(figure, "Board A");
    await expectVerdict(figure, "That is backwards.");
    await figure.getByText("Read backwards: solvable").waitFor();
    await figure.getByText("Read forwards: not solvable").waitFor();
  });

  test("the 14-15 board reaches the goals that the chapter says it does", async () => {
    const figure = await inSecond("which-goal");
    for (const goal of ["Blank first", "Tray turned"]) {
      await choose(figure, "Blank last");
      await expectVerdict(figure, "Not solvable.");
      await choose(figure, goal);
      await expectVerdict(figure, "Solvable.");
    }
  });

  test("two orders give the two products that the chapter prints", async () => {
    const figure = await inSecond("two-orders");
    await figure.getByRole("slider").press("End");
    await expect
      .poll(async () => (await figure.locator(".bracket").allTextContents()).map((t) => t.trim()))
      .toEqual(["1 3 2", "1 2 3"]);
  });
});

describeInBrowser("the figures of chapter 5", () => {
  test("the tiles that a pattern leaves unnumbered keep their size", async () => {
    const figure = await wake(await openPage("shortest-solutions/"), "pattern-groups");
    const widths = await figure
      .locator(".board-tile")
      .evaluateAll((tiles) => tiles.map((tile) => tile.clientWidth));
    expect(widths).toHaveLength(45);
    expect(Math.min(...widths)).toBeGreaterThan(20);
  });
});
