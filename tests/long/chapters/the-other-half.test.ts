import { expect, test } from "vitest";
import { range } from "#maths/lists.ts";
import { describeInBrowser, openPage, press, setAttributes, wake } from "../../support/browser.ts";
import { says, tilesOf, touch, type } from "./tiles.ts";

const CHAPTER = "the-other-half/";

/** The usual goal with each of three tiles in the next one's home. */
function cycled(cells: number, a: number, b: number, c: number) {
  const tiles = [...range(cells - 1, 1), 0];
  [tiles[b - 1], tiles[c - 1], tiles[a - 1]] = [a, b, c];
  return tiles;
}

describeInBrowser("the figures of “Why the other half can all be solved”", () => {
  test("a single row passes the rule and stays unsolved; round trips show their cycles", async () => {
    const page = await openPage(CHAPTER);
    const row = await wake(page, "single-row");
    await touch(row, [3, 1, 2]);
    await says(row, "the tiles still read 3, 1, 2");

    const trip = await wake(page, "round-trip");
    await type(trip, [..."rrdd"]);
    await says(trip, "After 8 slides, everything is where it began.");
    await press(trip, "Grand tour");
    await says(trip, "moves 15 tiles");

    const turn = await wake(page, "turn");
    expect(await tilesOf(turn)).toEqual(cycled(16, 11, 12, 15));
    await press(turn, "Turn");
    await press(turn, "Turn");
    await says(turn, "After 12 slides, everything is where it began.");
  });

  test("a reader's set-up is turned and undone slide by slide", async () => {
    const page = await openPage(CHAPTER, { reducedMotion: "no-preference" });
    const figure = await wake(page, "conjugation");
    for (const name of ["Turn", "Undo the set-up", "Start again"]) await press(figure, name);
    await type(figure, [..."uuu"]);
    await says(figure, "no room to turn");
    await type(figure, [..."ld"]);
    await says(figure, "would cycle 2, 7 and 6");
    await press(figure, "Turn");
    await press(figure, "Undo the set-up");
    await says(figure, "Only 2, 7 and 6 have moved.");
    expect(await tilesOf(figure)).toEqual(cycled(16, 2, 7, 6));
  });

  test("any three tiles chosen by touch are cycled", async () => {
    const page = await openPage(CHAPTER, { hasTouch: true, viewport: { width: 320, height: 640 } });
    const figure = await wake(page, "any-three");
    await touch(figure, [13, 4, 4], "tap");
    await says(figure, "Choose the second tile.");
    await touch(figure, [1, 4], "tap");
    await figure.getByRole("slider").press("End");
    await says(figure, "13, 1 and 4 have gone round");
    expect(await tilesOf(figure)).toEqual(cycled(16, 13, 1, 4));
  });

  test("blocks link every tile, and a link trades one tile for another", async () => {
    const page = await openPage(CHAPTER);
    const blocks = await wake(page, "linked-blocks");
    await says(blocks, "(2 3 6), which shares tile 2");
    await blocks.getByRole("slider", { name: "Columns" }).press("End");
    await blocks.getByRole("slider", { name: "Block" }).press("End");
    await says(blocks, "All 27 tiles are linked.");

    const link = await wake(page, "chain-link");
    await link.getByRole("slider").press("End");
    await says(link, "(1 3 4)");
    expect(await tilesOf(link)).toEqual(cycled(6, 1, 3, 4));
  });

  test("3-cycles finish an even board, and leave an odd one a switch short", async () => {
    const figure = await wake(await openPage(CHAPTER), "solve-by-threes");
    await touch(figure, [1, 5, 7]);
    expect(await tilesOf(figure)).toEqual([1, 8, 7, 6, 5, 2, 3, 4, 0]);
    for (let count = 0; count < 3; count++) await press(figure, "Do one for me");
    await says(figure, "Solved, in");
    await setAttributes(figure, { start: "2 3 4 1 5 6 7 8", moves: null });
    await press(figure, "Do one for me");
    await says(figure, "this board is odd");
  });

  test("graph puzzles are played, and their classes counted again as tracks change", async () => {
    const page = await openPage(CHAPTER);
    await says(await wake(page, "row"), "6 classes of 4");
    const ring = await wake(page, "ring");
    await ring.getByRole("button", { name: /^Class 4/ }).click();
    await says(ring, "24 classes of 30. This one is in class 4, so it cannot be solved.");
    await setAttributes(ring, { tiles: "1 5 4 3 2 0" });
    expect(await ring.getByRole("button", { pressed: true }).innerText()).toContain("Class 24");

    const triangle = await wake(page, "triangle");
    const slide = (tile: number) =>
      triangle.getByRole("button", { name: `Slide ${tile}` }).press("Enter");
    await slide(5);
    expect(await triangle.getAttribute("tiles")).toBe("1 5 3 4 2 0");
    await says(triangle, "2 classes of 360");
    await triangle.getByRole("checkbox").check();
    for (const tile of [5, 2, 5]) await slide(tile);
    await says(triangle, "1 class of 720. This is the goal");

    const wilson = await wake(page, "wilson");
    await press(wilson, "Switch 1 and 2");
    await press(wilson, "Show the answer");
    await says(wilson, "6 classes of 840");
    await says(wilson, "cannot be solved");

    const wheel = await wake(page, "wheel");
    await says(wheel, "2 classes of 2,520");
    await wheel.getByRole("checkbox", { name: "top right" }).uncheck();
    await says(wheel, "144 classes of 35");
    await wheel.getByRole("checkbox", { name: "far right", exact: true }).check();
    await says(wheel, "6 classes of 840");
  });
});
