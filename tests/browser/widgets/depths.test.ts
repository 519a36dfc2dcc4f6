import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { PUBLISHED_DEPTHS } from "#maths/bognar/published.ts";
import {
  button,
  describeInBrowser,
  openWidget,
  resultOf,
  setAttributes,
  settled,
  textSavedBy,
} from "../../support/browser.ts";

const verdict = (widget: Locator) => widget.locator(".verdict").first().textContent();

/** The attributes that the picked position's link would open its widget with. */
async function linked(widget: Locator) {
  await widget.locator(".depths-sample:has(a):not(:has([aria-busy=true]))").waitFor();
  const address = await widget.locator(".depths-sample a").first().getAttribute("href");
  return Object.fromEntries(new URL(address!).searchParams);
}

describeInBrowser("the depths widget", () => {
  test("searches each puzzle as it is chosen", async () => {
    const { widget } = await openWidget("depths");
    expect(await settled(widget)).toEqual({
      status: "ready",
      counts: PUBLISHED_DEPTHS.solving,
      total: 258_048,
      mean: expect.closeTo(14.14, 3),
    });
    await widget.getByText("All 21 entries agree").waitFor();
    await widget.getByText("Other puzzles").click();
    for (const [label, total, farthest] of [
      ["Bognar’s Brainteaser: generating by gravity", 138_240, 24],
      ["Bognar’s Brainteaser: with fingers", 129_024, 9],
      ["Jushbox: one row", 62_160, 28],
      ["Sliding puzzle", 181_440, 31],
    ] as const) {
      await widget.getByLabel("Puzzle", { exact: true }).selectOption({ label });
      const result = await settled(widget);
      expect([result.total, result.counts.length - 1]).toEqual([total, farthest]);
    }
    await widget.getByLabel("Goal").fill("1 0 2 / 3 4 5");
    expect(await settled(widget)).toMatchObject({ total: 360 });
    expect(await widget.getByText("published").count()).toBe(0);
    await widget.getByLabel("Size").fill("3x4");
    expect((await settled(widget)).message).toMatch(/12 cells.*10/);
  });

  test("its result does not wait for the chart", async () => {
    const { page, widget } = await openWidget("stacks", { chart: "false" });
    await settled(widget);
    await page.route("**/scripts/*", async (route) => {
      const response = await route.fetch();
      const isPlot = (await response.text()).includes("unknown scale type");
      if (!isPlot) await route.fulfill({ response });
    });
    await page.evaluate(() => document.body.prepend(document.createElement("oddswap-depths")));
    const depths = page.locator("oddswap-depths");
    expect(await settled(depths)).toMatchObject({ status: "ready", total: 258_048 });
    expect(await depths.locator(".chart svg").count()).toBe(0);
  });

  test("with motion allowed, the entries are checked one at a time", async () => {
    const { widget } = await openWidget("depths", {}, { reducedMotion: "no-preference" });
    await widget.getByText("All 21 entries agree").waitFor();
    await widget.locator(".depths-tally").evaluate((tally) => {
      const seen = ((window as any).seen = new Set());
      const note = () => seen.add(/^\w+/.exec(tally.textContent!)![0]);
      new MutationObserver(note).observe(tally, { subtree: true, characterData: true });
    });
    await setAttributes(widget, { puzzle: "bognar-fingers" });
    await widget.getByText("All 10 entries agree").waitFor();
    const seen = await widget.evaluate(() => [...(window as any).seen]);
    expect(seen).toEqual(expect.arrayContaining(["1", "2", "5", "9", "All"]));
  });

  test("as a picture in a gallery, it shows all its bars at once", async () => {
    const { page } = await openWidget("puzzle", {}, { reducedMotion: "no-preference" });
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("afterbegin", "<div inert><oddswap-depths /></div>"),
    );
    const depths = page.locator("oddswap-depths");
    await settled(depths);
    await depths.locator(".chart svg").waitFor();
    expect(await depths.locator(".depths-tally").innerText()).toContain("All 21 entries agree");
  });

  test("compares the three tables, checks all 56 entries and downloads them", async () => {
    const { widget } = await openWidget("depths");
    await widget.getByText("Other puzzles").click();
    await widget.getByLabel("Compare all three").check();
    await widget.getByText("All 56 entries agree").waitFor();
    await widget.getByLabel("Log", { exact: true }).check();
    await widget.getByText("positions, log scale").waitFor();
    await widget.getByLabel("Table", { exact: true }).check();
    expect(await widget.locator("[data-verdict=agrees]").count()).toBe(56);

    const lines = (await textSavedBy(widget, "CSV")).trim().split("\r\n");
    expect([lines[4], lines.at(-1)]).toEqual(["3,76,76,10,10,1496,1496", "24,,,16,16,,"]);
  });

  test("a click on a bar gives a position that is that far from solved", async () => {
    const { widget } = await openWidget("depths");
    await widget.getByText("mean", { exact: true }).waitFor();
    await widget.locator(".chart [data-mark=rect] rect").nth(15).click({ force: true });
    await widget.getByText("position 1 of 54,242").waitFor();
    const opened = await openWidget("bognar", await linked(widget));
    expect(await settled(opened.widget)).toMatchObject({ distance: 15 });
  });

  test("the keyboard reaches all four hardest positions", async () => {
    const { page, widget } = await openWidget("depths");
    await settled(widget);
    await page.keyboard.press("Tab");
    await page.keyboard.press("End");
    expect(await widget.getByRole("slider").getAttribute("aria-valuetext")).toBe(
      "Depth 20: 4 positions",
    );
    const positions = new Set();
    for (let turn = 0; turn < 5; turn++) {
      positions.add((await linked(widget)).position);
      await button(widget, "Next position").press("Enter");
    }
    expect(positions.size).toBe(4);
    await button(widget, "Play it here").press("Enter");
    expect(await settled(widget.locator("oddswap-bognar"))).toMatchObject({ distance: 20 });
  });

  test("shows the hardest 3×3 boards, and a row of Jushbox", async () => {
    const { widget } = await openWidget("depths", { puzzle: "sliding" });
    await settled(widget);
    await button(widget, "Show the farthest").click();
    const first = (await linked(widget)).board;
    await button(widget, "Next board").click();
    expect([first, (await linked(widget)).board].sort()).toEqual([
      "6 4 7 / 8 5 0 / 3 2 1",
      "8 6 7 / 2 5 4 / 3 0 1",
    ]);
    await setAttributes(widget, { puzzle: "jushbox-row", depth: "1" });
    await widget.getByText("position 1 of 4").waitFor();
    expect(await linked(widget)).toEqual({ start: "YYY RRR BBB", goal: "YY RRRY BBB" });
  });

  test("searches 10 cells in full, and refuses more at once", async () => {
    const { widget } = await openWidget("depths", { puzzle: "sliding", size: "2x5" });
    const { total, counts } = await settled(widget);
    expect([total, counts.length - 1]).toEqual([1_814_400, 55]);
    await setAttributes(widget, { size: "1x10" });
    expect(await settled(widget)).toMatchObject({ counts: Array(10).fill(1), mean: 4.5 });

    for (const attributes of [
      { size: "1x11" },
      { size: "20x20" },
      { size: null, goal: "1 2 3 4 / 5 6 7 8 / 9 10 11 0" },
    ] as Record<string, string | null>[]) {
      await setAttributes(widget, attributes);
      expect(await resultOf(widget)).toEqual({
        status: "error",
        message: expect.stringMatching(/limit.* 10\b/),
      });
    }
    expect(await widget.getByLabel("Goal").inputValue()).toBe("1 2 3 4 / 5 6 7 8 / 9 10 11 0");
  });

  test("a Bognar table needs no worker, so the first result is the whole of it", async () => {
    const { widget } = await openWidget("depths", { puzzle: "jushbox-row" });
    await setAttributes(widget, { puzzle: "bognar-generating" });
    expect(await resultOf(widget)).toMatchObject({
      status: "ready",
      counts: PUBLISHED_DEPTHS.generating,
    });
  });

  test("a hidden answer keeps back the bars and their axes until a clicker asks", async () => {
    const { page, widget } = await openWidget("depths", { "hide-answer": "" });
    await widget.locator(".chart svg").waitFor();
    expect(await widget.locator("tbody tr").count()).toBe(1);
    expect(await widget.locator(".depths-picture").textContent()).not.toMatch(/\d,\d{3}|20/);
    await button(widget, "Projector").click();
    await widget.locator(".widget:focus").waitFor();
    await page.keyboard.press("PageDown");
    await widget.getByText("All 21 entries agree").waitFor();
  });

  test("on a phone, a tapped bar's position is in view and each action keeps the rest", async () => {
    const phone = { viewport: { width: 390, height: 664 }, hasTouch: true };
    const { widget } = await openWidget("depths", {}, phone);
    await widget.getByText("mean", { exact: true }).waitFor();
    await widget.locator(".chart").tap();
    const picture = widget.locator(".depths-sample .picture");
    const bottom = () => picture.evaluate((drawn) => drawn.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan(665);

    for (const name of ["Table", "Chart", "Log"]) {
      await widget.getByLabel(name, { exact: true }).check();
    }
    expect(await widget.getByRole("radio", { checked: true }).count()).toBe(2);

    await setAttributes(widget, { puzzle: "sliding" });
    await widget.getByText("Other puzzles").click();
    await widget.getByLabel("Goal").fill("1 0 2 / 3 4 5");
    await widget.getByLabel("Size").fill("2x3");
    expect(await widget.getByLabel("Goal").inputValue()).toBe("1 0 2 / 3 4 5");
  });

  test("replays a search one depth at a time, without changing its result", async () => {
    const { widget } = await openWidget("depths");
    await settled(widget);
    await button(widget, "Replay slowly").click();
    await button(widget, "Next depth").click();
    await button(widget, "Next depth").click();
    expect(await verdict(widget)).toMatch(/20 positions at depth 1 finds 54 .* 76 so far/);
    expect(await widget.locator("[data-verdict=agrees]").count()).toBe(3);
    expect(await settled(widget)).toMatchObject({ total: 258_048 });
  });
});
