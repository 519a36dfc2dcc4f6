import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, openPage, settled, wake } from "../../support/browser.ts";

const button = (figure: Locator, name: string | RegExp) => figure.getByRole("button", { name });
const says = (figure: Locator, words: string | RegExp) =>
  figure.getByRole("status").filter({ hasText: words }).waitFor();

async function openFigure(chapter: string, id: string, width = 1280) {
  return wake(await openPage(`${chapter}/`, { viewport: { width, height: 900 } }), id);
}

describeInBrowser("counting Bognar's Brainteaser", () => {
  test("the first figures show pieces falling", async () => {
    const turns = await openFigure("counting-bognar", "bognar-first-turns");
    await button(turns, "Flip").click();
    await says(turns, "pieces 2, 3, 5 and 6 fell");
    const bunks = await wake(turns.page(), "bognar-bunks");
    await button(bunks, "Flip over").press("Enter");
    await says(bunks, "drops into the blue layer");
  });

  test("turning the layer lists 8·8, 8·8, 8·6 and 6·8 layouts", async () => {
    const figure = await openFigure("counting-bognar", "bognar-rings");
    const listed = (ring: string) =>
      figure
        .getByRole("group", { name: `Layouts of the ${ring}` })
        .getByRole("button")
        .count();
    for (const counts of [
      [8, 8],
      [8, 8],
      [8, 6],
      [6, 8],
    ]) {
      await says(figure, `there are ${counts.join(" × ")} layouts`);
      expect([await listed("corners"), await listed("edges")]).toEqual(counts);
      await button(figure, "Turn R").click();
    }
    await says(figure, "= 224");
  });

  test("the dials run to the last of 258,048 positions", async () => {
    const figure = await openFigure("counting-bognar", "bognar-dials");
    await figure.getByRole("radio", { name: "Red" }).check();
    await says(figure, "solved");
    for (const dial of await figure.getByRole("slider").all()) await dial.press("End");
    await says(figure, "Position 258,048 of 224 × 24 × 24 × 2 = 258,048.");
  });

  test("the gallery marks 120 of 224 layouts, and loads one by mouse or by arrow key", async () => {
    const figure = await openFigure("counting-bognar", "bognar-gallery");
    const sheets = await figure.locator("[role=toolbar]:not(.bognar-stage):visible").all();
    const counts = (name: RegExp) =>
      Promise.all(sheets.map((sheet) => button(sheet, name).count()));
    expect(await counts(/./)).toEqual([64, 64, 48, 48]);
    expect(await counts(/Reachable/)).toEqual([29, 29, 31, 31]);
    const first = sheets[0]!.getByRole("button").first();
    await first.click();
    await says(figure, "Gravity cannot reach");
    await first.press("ArrowRight");
    await says(figure, "Gravity can reach");
    await button(figure, /^Turn R/).click();
    await sheets[1]!.getByRole("button", { name: /Reachable/, pressed: true }).waitFor();
  });

  test("on a phone the gallery shows the sheet that the puzzle is on", async () => {
    const figure = await openFigure("counting-bognar", "bognar-gallery", 360);
    await figure.getByRole("radio", { name: "2" }).check();
    await figure.getByRole("toolbar", { name: /half way/ }).waitFor();
    expect(await figure.locator("[role=toolbar]:not(.bognar-stage):visible").count()).toBe(1);
  });
});

describeInBrowser("how far from solved", () => {
  test("R/R cannot be undone by one move", async () => {
    const figure = await openFigure("how-far-from-solved", "bognar-one-way");
    await button(figure, /^Turn R/).click();
    await says(figure, "L would undo that");
    await figure.page().keyboard.type("/r");
    await says(figure, /You have found one.*takes 11 moves/);
  });

  test("the small search gives the depths that the chapter talks about", async () => {
    const figure = await openFigure("how-far-from-solved", "bognar-small-search");
    const piles = async () =>
      (await figure.getByRole("row").first().getByRole("cell").allTextContents()).map((text) =>
        text.trim(),
      );
    await figure.getByRole("slider").press("End");
    await says(figure, "never reached A, D and H");
    expect(await piles()).toEqual(["B", "E", "G", "F", "C"]);
    await figure.getByRole("radio", { name: "Backwards" }).check();
    await figure.getByRole("slider").press("End");
    await says(figure, "All 8 layouts can be solved");
    expect(await piles()).toEqual(["B", "A C", "F", "G H", "E", "D"]);
  });

  test("the last bar holds a position that takes 20 moves to solve", async () => {
    const depths = await openFigure("how-far-from-solved", "hardest");
    await button(depths, "Play it here").click();
    expect(await settled(depths.locator("oddswap-bognar"))).toMatchObject({ distance: 20 });
  });
});

describeInBrowser("solving Bognar's Brainteaser", () => {
  test("the added rules fill each of the 8 layouts that need them", async () => {
    const figure = await openFigure("solving-bognar", "bognar-filling");
    const layouts = await figure
      .getByRole("group", { name: "Layouts with an empty place" })
      .getByRole("button")
      .all();
    expect(layouts).toHaveLength(8);
    for (const layout of layouts) {
      await layout.click();
      await says(figure, "To fill");
      await figure.getByRole("slider").press("End");
      await figure
        .getByRole("img", { name: /pieces in 7 and 8\..*pieces in 1, 2, 3, 4, 5 and 6/ })
        .waitFor();
    }
  });

  test("the last sequence makes one visible switch, and one of the spaces", async () => {
    const sequences = await openFigure("solving-bognar", "bognar-sequences");
    await sequences.getByRole("radio", { name: "9" }).check();
    await sequences.getByText("1 switch: odd").waitFor();
    await sequences.getByRole("slider").press("End");
    await sequences.getByRole("img", { name: /piece 6 in place 8.*piece 8 in place 6/ }).waitFor();
    const spaces = await wake(sequences.page(), "bognar-spaces");
    await spaces.getByRole("slider").press("End");
    await says(spaces, /even.*and so have A and B/);
  });

  test("the method's lengths are plotted, and their table holds every position", async () => {
    const figure = await openFigure("solving-bognar", "bognar-method-lengths");
    await says(figure, "14.1 moves on average and 20 at most");
    await figure.getByText("The figures").click();
    await figure.getByRole("table").waitFor();
    const cells = await figure.locator("td:last-child").allTextContents();
    expect(cells.reduce((sum, text) => sum + Number(text.replace(/\D/g, "")), 0)).toBe(258_048);
  });
});
