import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, openPage, wake } from "../../support/browser.ts";

const open = async (id: string) => wake(await openPage("counting-jushbox/"), id);
const verdict = (figure: Locator) => figure.locator(".verdict").first().textContent();
const next = (figure: Locator) => figure.locator("[data-step=next]");

describeInBrowser("the figures of Counting Jushbox", () => {
  test("the gallery draws every arrangement, whichever stack is the short one", async () => {
    const figure = await open("uneven-box");
    expect(await verdict(figure)).toContain("5 + 4 = 9 arrangements");
    await figure.getByLabel("Stack 1 holds").press("Home");
    await figure.getByLabel("Stack 3 holds").press("End");
    expect(await verdict(figure)).toContain("2 + 2 + 2 + 2 + 1 = 9 arrangements");
    expect(new Set(await figure.locator(".heights-numbers").allTextContents())).toEqual(
      new Set(["130", "040", "121", "031", "112", "022", "103", "013", "004"]),
    );
  });

  test("rubbing out gathers the 24 orders into equal sets", async () => {
    const figure = await open("rubbing-out");
    const sizes = () =>
      figure.locator(".rubbing-set").evaluateAll((sets) => sets.map((set) => set.children.length));
    expect(await sizes()).toEqual(Array(24).fill(1));
    await next(figure).click();
    expect(await sizes()).toEqual(Array(12).fill(2));
    await next(figure).press("Enter");
    expect(await sizes()).toEqual(Array(6).fill(4));
    await figure.getByLabel("3 yellow, 1 red").check();
    expect(await sizes()).toEqual(Array(24).fill(1));
    await figure.getByRole("slider").press("End");
    expect(await verdict(figure)).toContain("4! ÷ 3! ÷ 1! = 4 colourings");
  });

  test("a term from each bracket is an arrangement, and nine brackets give the count", async () => {
    const choices = await open("bracket-choices");
    await choices.getByLabel("Bracket for the right stack").getByRole("button").last().click();
    expect(await choices.locator(".heights-numbers").textContent()).toBe("133");
    expect(await choices.locator("mark").textContent()).toBe("6x to the power 7");

    const product = await wake(choices.page(), "bracket-product");
    await product.getByRole("slider").press("End");
    expect(await product.locator("mark").textContent()).toBe("2,636,263x to the power 27");
  });

  test("the corrections leave only the sharing that fits, and agree with the table", async () => {
    const sieve = await open("overflow-sieve");
    const counted = (times: number) => sieve.locator(`[data-times="${times}"]`).count();
    for (let step = 0; step < 3; step++) await next(sieve).click();
    expect([await counted(-1), await counted(0), await counted(1)]).toEqual([3, 24, 1]);
    await sieve.getByRole("slider").press("End");
    expect([await counted(-1), await counted(0), await counted(1)]).toEqual([0, 27, 1]);

    const terms = await wake(sieve.page(), "overflow-corrections");
    expect(await verdict(terms)).toMatch(/4 terms the total is 2,636,263\. .* = 2,636,263/);
    await terms.getByRole("slider", { name: "Stacks" }).press("ArrowLeft");
    expect(await verdict(terms)).toMatch(/total is 349,840\. .* = 349,840/);
  });
});
