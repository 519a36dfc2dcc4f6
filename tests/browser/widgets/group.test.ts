import { expect, it } from "vitest";
import {
  describeInBrowser,
  openWidget,
  PHONE,
  PROJECTOR,
  setAttributes,
  settled,
} from "../../support/browser.ts";

const show = (widget, label) => widget.getByLabel("What to show").selectOption({ label });

describeInBrowser("the group widget", () => {
  it("lets a reader invent a puzzle, ask for a position and step to it", async () => {
    const { page, widget } = await openWidget("group");
    const press = (name: string) => widget.getByRole("button", { name, exact: true }).click();
    const position = () => widget.locator(".group-toy svg[role=img]").getAttribute("aria-label");
    expect(await settled(widget)).toMatchObject({ order: "20160", allEven: true });

    await press("L");
    await widget.getByText("Change the puzzle").click();
    const field = widget.getByLabel("Moves, or a puzzle’s name");
    await field.fill("s = (1 2 3), (3 3)");
    expect((await settled(widget)).message).toMatch(/^Move b:/);
    await field.fill("s = (1 2 3)");
    await widget.getByText("Tap out a move, or change the rules").click();
    for (const name of ["3", "4", "Add this move"]) await press(name);
    expect(await field.inputValue()).toBe("s = (1 2 3)\n(3 4)");

    await show(widget, "Can it be reached?");
    await widget.getByLabel("Position to reach").fill("(2 4)");
    const result = await settled(widget);
    expect(result).toMatchObject({ order: "24", contains: true, word: "s b s'", optimal: true });
    expect(result.counts).toEqual([1, 3, 4, 6, 6, 3, 1]);
    expect(result.types).toContainEqual({ lengths: [2, 2], count: "3" });
    for (const name of ["Step through", "Next move", "Next move", "Next move"]) await press(name);
    expect(await widget.locator(".group-toy").innerText()).toContain("s = (1 2 3), b = (3 4)");
    expect(await position()).toContain("(2 4)");

    await press("Scramble");
    await press("Undo");
    await expect.poll(() => decodeURIComponent(page.url())).toContain("step=3");
    await page.reload();
    expect(await position()).toContain("(2 4)");
    await press("Solve");
    await widget.getByText("The shortest way home takes 3 moves.").waitFor();
    await widget.getByText("0 of 3").waitFor();
    const shown = await widget.locator(".tape mark").innerText();
    await widget.locator(".group-toy button", { hasText: new RegExp(`^${shown}$`) }).click();
    await expect.poll(() => decodeURIComponent(page.url())).toContain("step=4");
    await page.reload();
    await widget.getByText("1 of 3").waitFor();
    for (let step = 0; step < 2; step++) await press("Next move");
    expect(await position()).toContain("at home");
  });

  it("offers a list as the row that it looks like, and notices when that is reached", async () => {
    const { widget } = await openWidget("group", {
      generators: "(1 2 3), (3 4)",
      member: "2 3 1 4",
    });
    const press = (name: string) => widget.getByRole("button", { name, exact: true }).click();
    expect((await settled(widget)).word).toBe("a");
    await press("Read as the row");
    await expect.poll(async () => (await settled(widget)).word).toBe("a'");
    await press("a");
    expect(await widget.getByText("That is the position to reach.").count()).toBe(0);
    await press("a");
    await widget.getByText("That is the position to reach.").waitFor();
  });

  it("shows a tapped bar's position on a phone's screen", async () => {
    const { widget } = await openWidget(
      "group",
      { generators: "Pancakes 6", view: "depths" },
      PHONE,
    );
    await settled(widget);
    await widget.locator(".chart:has(svg)").click();
    const { y, height } = (await widget.locator(".group-sample").boundingBox())!;
    expect([y > 0, y + height < 665]).toEqual([true, true]);
  });

  it("fits a phone, and has its field on one screen with the answer", async () => {
    const { widget } = await openWidget("group", {}, PHONE);
    await settled(widget);
    expect((await widget.boundingBox())!.height).toBeLessThan(664);
    await widget.getByText("Change the puzzle").click();
    const [answer, field] = await Promise.all(
      [".verdict", "textarea"].map((part) => widget.locator(part).boundingBox()),
    );
    expect(field!.y + field!.height - answer!.y).toBeLessThan(400);
  });

  it("names the counters that never move, and every orbit", async () => {
    const { widget } = await openWidget("group", { generators: "(2 5 8), (3 4), (9 10)" });
    await settled(widget);
    await widget.getByText("Is that everything?").click();
    await widget.getByText(/Counters 1, 6,? and 7 never move/).waitFor();
    await widget.getByText("{2, 5, 8}, {3, 4}, {9, 10}").waitFor();
  });

  it("can be retyped on a projector, with the field in sight", async () => {
    const { widget } = await openWidget("group", { generators: "(1 2 3), (4 5)" }, PROJECTOR);
    await widget.getByRole("button", { name: "Projector" }).click();
    await widget.getByText("Change the puzzle").click();
    const bottom = () =>
      widget.locator("textarea").evaluate((field) => field.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan(660);
    expect(await widget.locator(".group-pad").count()).toBe(0);
  });

  it("marks a counter's choices only after a class has been asked for them", async () => {
    const { widget } = await openWidget("figure-product-of-choices", { "hide-answer": "" });
    for (const marks of [0, 6, 2]) {
      await expect.poll(() => widget.locator("[data-live] [data-marked]").count()).toBe(marks);
      if (marks !== 2) await widget.locator("[data-step=next]").click();
    }
  });

  it("keeps a posed problem fixed and its answers hidden", async () => {
    const posed = { generators: "Top-Spin 19", member: "(1 2)", locked: "", "hide-answer": "" };
    const { widget } = await openWidget("group", posed);
    expect(await settled(widget)).toEqual({
      status: "ready",
      order: "60822550204416000",
      allEven: true,
      contains: false,
      types: expect.any(Array),
    });
    for (const name of ["How many positions?", "Cycle types", "Can it be reached?"]) {
      await show(widget, name);
      expect(await widget.locator(".frame-body").innerText()).not.toMatch(/even|822|Out of reach/);
    }
    expect(await widget.getByLabel("Moves, or a puzzle’s name").count()).toBe(0);
    expect(await widget.getByLabel("Position to reach").isEditable()).toBe(false);
    await widget.getByRole("button", { name: "Show the answer" }).click();
    await widget.getByText("It is odd, and every move is even.").waitFor();

    await setAttributes(widget, { generators: "Cube 3x3x3", member: "R U R' U'" });
    expect(await settled(widget)).toMatchObject({ word: "R U R' U'", optimal: false });
    await show(widget, "How many positions?");
    await widget.getByRole("button", { name: "Show the answer" }).click();
    await widget.getByText("43,252,003,274,489,856,000 positions").waitFor();
  });
});
