import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, openWidget, PROJECTOR, settled } from "../../support/browser.ts";

async function project(name: string, attributes: Record<string, string>) {
  const { page, widget } = await openWidget(name, attributes, PROJECTOR);
  await settled(widget);
  await widget.getByRole("button", { name: "Projector" }).click();
  const screen = widget.locator(".fills-screen[style*=font-size]");
  await screen.waitFor();
  return { page, widget, screen };
}

const overflowOf = (screen: Locator) =>
  screen.evaluate((box) => box.scrollHeight - box.clientHeight);
const typeOf = (part: Locator) =>
  part.evaluate((box) => parseFloat(getComputedStyle(box).fontSize));

describeInBrowser("on a projector", () => {
  it("shrinks as its content grows, and grows back", async () => {
    const { screen } = await project("figure-cycle-cost", {});
    const before = await typeOf(screen);
    const extra = await screen.locator(".frame-body").evaluateHandle((body) => {
      const block = body.appendChild(document.createElement("div"));
      block.style.height = "10em";
      return block;
    });
    await expect.poll(() => typeOf(screen)).toBeLessThan(before);
    expect(await overflowOf(screen)).toBeLessThanOrEqual(1);
    await extra.evaluate((block) => block.remove());
    await expect.poll(() => typeOf(screen)).toBe(before);
  });

  it.each([
    ["exercise", { kind: "product", level: "2", seed: "1" }],
    ["permutation", { value: "(1 3 5 2)(2 4 5)" }],
    ["stacks", {}],
  ])("keeps all of %s on the screen at every click", async (name, attributes) => {
    const { page, screen } = await project(name, attributes);
    for (let click = 0; click < 7; click++) {
      await expect.poll(() => overflowOf(screen)).toBeLessThanOrEqual(1);
      await page.keyboard.press("PageDown");
    }
  });

  it("clicks through a nested figure's steps and answer, which can be reset", async () => {
    const { page, screen } = await project("figure-long-wait", {});
    await screen.locator(".frame-body").evaluate((body) => {
      body.insertAdjacentHTML(
        "beforeend",
        '<oddswap-figure-two-orders hide-answer data-nested="projecting tools"></oddswap-figure-two-orders>',
      );
    });
    const guest = screen.locator("oddswap-figure-two-orders");
    const reveal = guest.getByRole("button", { name: "Show the answer" });
    await reveal.waitFor();
    await expect
      .poll(async () => (await typeOf(guest.locator(".widget"))) - (await typeOf(screen)))
      .toBe(0);
    for (const key of ["PageDown", "PageDown", "PageUp", "PageDown"])
      await page.keyboard.press(key);
    expect([await guest.getByRole("slider").inputValue(), await reveal.count()]).toEqual(["2", 1]);
    await page.keyboard.press("PageDown");
    expect(await reveal.count()).toBe(0);
    await guest.getByRole("button", { name: "Reset" }).click();
    expect([await guest.getByRole("slider").inputValue(), await reveal.count()]).toEqual(["0", 1]);
  });
});
