import { expect, test } from "vitest";
import { describeInBrowser, openPage, openWidget, PHONE, wake } from "../../support/browser.ts";

describeInBrowser("finding the way through a chapter", () => {
  test("on a phone, a reader skips, jumps between sections and lights tiles from the words", async () => {
    const page = await openPage("switches-and-cycles/", PHONE);
    const topOf = async (id: string) => (await page.locator(id).boundingBox())!.y;
    expect(await page.locator(".timing").innerText()).toMatch(/2 of 4\. About \d+ minutes, or \d+/);

    await page.getByRole("link", { name: "Skip this part" }).click();
    await expect.poll(() => topOf("#our-conventions")).toBeLessThan(200);

    const menu = page.getByRole("navigation", { name: "On this page" });
    await expect.poll(() => menu.getAttribute("data-away")).toBe("");
    await page.mouse.wheel(0, -60);
    await expect.poll(() => topOf(".sections")).toBe(0);
    await menu.getByText("On this page").click();
    await menu.getByRole("link", { name: "Three traps (optional)" }).waitFor();
    await menu.getByRole("link", { name: "Following a tile" }).click();
    await expect.poll(() => topOf("#following-a-tile")).toBeGreaterThan(0);
    expect(await menu.getByRole("link").count()).toBe(0);

    const tile = (await wake(page, "who-sits-where")).locator('[data-tile="7"]');
    const words = page.locator('.lit[data-tiles="7"]');
    await tile.hover();
    expect(await words.getAttribute("data-lit")).toBe("");
    await words.click();
    expect(await tile.evaluate((lit) => getComputedStyle(lit).outlineStyle)).toBe("solid");
  });

  test.each([
    ["cycle-cost", /of 4/],
    ["long-wait", /days/],
    ["even-trap", /Right|Not so|from the goal/],
    ["sort-row", /odd|even/],
    ["two-rings", /ring/],
    ["arrangement-gallery", /12/],
  ])("alone, %s says what to try and keeps its answer until asked", async (name, answer) => {
    const attributes = { "sort-row": { robots: "20" }, "even-trap": { guesses: "yn" } }[name];
    const { widget } = await openWidget(`figure-${name}`, { ...attributes, "hide-answer": "true" });
    const body = widget.locator(".frame-body");
    expect(await widget.locator(".figure-task").isVisible()).toBe(true);
    expect(await body.innerText()).not.toMatch(answer);
    await widget.getByRole("button", { name: "Show the answer" }).click();
    expect(await body.innerText()).toMatch(answer);
  });
});
