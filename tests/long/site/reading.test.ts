import { expect, it } from "vitest";
import { describeInBrowser, openPage, openWidget, settled } from "../../support/browser.ts";
import { CHAPTERS } from "../../support/widgets.ts";

describeInBrowser("reading the notebook", () => {
  it("has something to touch on a phone's first screen", async () => {
    const page = await openPage("", { viewport: { width: 375, height: 667 } });
    await page.locator("oddswap-puzzle [data-live]").waitFor();
    const { y, height } = (await page.locator("oddswap-puzzle .picture").first().boundingBox())!;
    expect(y + height).toBeLessThan(667);
  });

  it("leads from each chapter to the next", async () => {
    const page = await openPage("");
    await page.getByRole("link", { name: "Start reading" }).click();
    const visited: string[] = [];
    for (;;) {
      await page.locator(".credit").waitFor();
      visited.push(new URL(page.url()).pathname.slice(1).replace("index.html", ""));
      const next = page.locator("a[rel=next]");
      if ((await next.count()) === 0) break;
      await page.goto(await next.evaluate((link: HTMLAnchorElement) => link.href));
    }
    expect(visited.sort()).toEqual([...CHAPTERS].sort());
  });

  it("remembers the theme, and widgets follow it", async () => {
    const page = await openPage("");
    const surface = () =>
      page
        .locator(".frame")
        .first()
        .evaluate((frame) => getComputedStyle(frame).backgroundColor);
    await settled(page.locator("oddswap-puzzle"));
    const light = await surface();
    await page.getByRole("button", { name: "Dark theme" }).click();
    const dark = await surface();
    await page.reload();
    await settled(page.locator("oddswap-puzzle"));
    expect(dark).not.toBe(light);
    expect(await surface()).toBe(dark);
  });

  it("defines a term in place, and links to the glossary", async () => {
    const page = await openPage(CHAPTERS[0]);
    const term = page.locator(".term").first();
    await term.locator("a").focus();
    const definition = await term.locator("[role=tooltip]:visible").textContent();
    await page.keyboard.press("Escape");
    expect(await term.locator("[role=tooltip]").isVisible()).toBe(false);
    await page.keyboard.press("Enter");
    expect(await page.locator(":target dd").textContent()).toContain(definition);
  });

  it.each(CHAPTERS)("%s reads without scripts, with a prediction and exercises", async (route) => {
    const page = await openPage(route, { javaScriptEnabled: false });
    const figures = await page.locator("main .figure").count();
    expect(figures).toBeGreaterThan(1);
    expect(await page.locator(".figure .frame-body > *").count()).toBeGreaterThanOrEqual(figures);
    expect(await page.getByText("Loading…").filter({ visible: true }).count()).toBe(0);
    await page.locator(".predict input").first().check();
    expect(await page.locator(".reply:visible").count()).toBe(1);
    expect(await page.locator("h2#exercises").count()).toBe(1);
  });

  it("prints a chapter with its proofs unfolded and no controls", async () => {
    const page = await openPage("why-parity-cannot-change/", { colorScheme: "dark" });
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await page.locator(".in-depth[open]").count()).toBe(
      await page.locator(".in-depth").count(),
    );
    expect(await page.locator(".controls:visible").count()).toBe(0);
    expect(
      await page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor),
    ).toBe("rgb(255, 255, 255)");
  });

  it("projects large, steps by clicker, and holds the answer back until the end", async () => {
    const { page, widget } = await openWidget(
      "parity",
      { cycles: "(14 15)", step: "0" },
      { viewport: { width: 1920, height: 1080 } },
    );
    await widget.getByRole("button", { name: "Projector" }).click();
    const fontSize = await widget
      .locator(".widget")
      .evaluate((root) => parseFloat(getComputedStyle(root).fontSize));
    expect(fontSize).toBeGreaterThanOrEqual(24);

    const step = widget.getByRole("slider");
    const last = Number(await step.getAttribute("max"));
    await page.keyboard.press("PageDown");
    await page.keyboard.press("PageDown");
    await page.keyboard.press("PageUp");
    expect(await step.inputValue()).toBe("1");
    for (let press = 1; press < last - 1; press++) await page.keyboard.press("PageDown");
    expect(await widget.locator('.verdict[data-tone="bad"]').count()).toBe(0);
    await page.keyboard.press("PageDown");
    await widget.locator('.verdict[data-tone="bad"]').waitFor();

    await page.keyboard.press("Escape");
    await widget.locator(".projecting").waitFor({ state: "detached" });
  });
});
