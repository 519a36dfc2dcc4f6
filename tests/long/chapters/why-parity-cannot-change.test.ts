import { expect, test } from "vitest";
import {
  describeInBrowser,
  openPage,
  press,
  resultOf,
  setAttributes,
  wake,
} from "../../support/browser.ts";
import { says, tilesOf, touch, type } from "./tiles.ts";

const CHAPTER = "why-parity-cannot-change/";

describeInBrowser("the figures of “Why parity cannot change”", () => {
  test("a row sorted by mouse and by robots is always odd, and survives a reload", async () => {
    const page = await openPage(CHAPTER);
    const figure = await wake(page, "sort-row");
    await touch(figure, [3, 1, 6, 2, 5, 3, 5, 4, 6, 5]);
    await says(figure, "Sorted in 5 switches, an odd number.");
    await press(figure, "Same row again");
    expect(await tilesOf(figure)).toEqual([3, 6, 5, 1, 2, 4]);
    await press(figure, "Let 20 robots try");
    await says(figure, "21 odd and 0 even");
    await expect.poll(() => page.url()).toContain("robots");
    await page.reload();
    await says(await wake(page, "sort-row"), "21 odd and 0 even");
  });

  test("crossings are drawn as counted, by keyboard and by touch", async () => {
    const page = await openPage(CHAPTER, { hasTouch: true, viewport: { width: 320, height: 640 } });
    const near = await wake(page, "neighbours");
    await type(near, ["Enter", "ArrowRight", "Enter"]);
    await says(near, "Switching 2 and 5 added 1 crossing.");
    expect(await near.locator(".string-crossing").count()).toBe(7);
    await touch(near, [5, 3], "tap");
    await says(near, "only tiles that stand side by side");
    expect(await tilesOf(near)).toEqual([5, 2, 1, 4, 6, 3]);

    const far = await wake(page, "any-switch");
    await touch(far, [1, 5], "tap");
    await says(far, "Switching 1 and 5 added 3 crossings.");
    expect(await far.locator(".flips li").count()).toBe(5);
    expect(await far.locator(".string-crossing").count()).toBe(6);
    await press(far, "Undo");
    await says(far, "Switching 3 and 5 removed 3 crossings.");

    await setAttributes(far, { switches: "1 1" });
    await expect
      .poll(() => resultOf(far))
      .toMatchObject({ message: expect.stringMatching(/two different places/) });
  });

  test("a switch joins two cycles, and another splits one", async () => {
    const figure = await wake(await openPage(CHAPTER), "split-or-join");
    await touch(figure, [3, 6]);
    await says(figure, "were in different cycles");
    expect(await figure.locator(".rings > svg").count()).toBe(1);
    for (const tile of ["6", "1"]) await figure.locator(".arrow text", { hasText: tile }).click();
    await says(figure, "shared a cycle");
    expect(await figure.locator(".rings > svg").count()).toBe(2);
  });

  test("a tile jumps over one fewer than the width", async () => {
    const figure = await wake(await openPage(CHAPTER), "reading-order");
    await says(figure, "6 jumped over 2 tiles, 7 and 8. The inversions went from 0 to 2.");
    await figure.getByRole("radio", { name: "4" }).check();
    await touch(figure, [11]);
    await says(figure, "11 slid sideways");
    await touch(figure, [7]);
    await says(figure, "7 jumped over 3 tiles, 8, 9 and 10.");
  });

  test("the two rules keep their verdicts through slides, and change them together", async () => {
    const figure = await wake(await openPage(CHAPTER), "two-rules");
    await touch(figure, [12, 11]);
    await says(figure, "board passes. Its score of 4 is even, so it passes");
    await press(figure, "Switch 1 and 2");
    await says(figure, "board fails. Its score of 5 is odd, so it fails");
  });

  test("each mistaken rule can be fooled, and mended", async () => {
    const page = await openPage(CHAPTER);
    const fooling = { "rows-forgotten": "u", "blank-counted": "l", "goal-ignored": "d" };
    for (const [id, move] of Object.entries(fooling)) {
      const figure = await wake(page, id);
      await type(figure, [move]);
      await says(figure, "“impossible”. That is wrong: you slid here");
      await figure.getByRole("checkbox").check();
      await says(figure, "“solvable”. That is right");
    }
  });
});
