import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../../../src/cli/serve.ts";
import { describeInBrowser, newPage, openPage, resultOf, settled } from "../../support/browser.ts";
import { scratchFolder } from "../../support/scratch.ts";

async function underSubPath() {
  const root = scratchFolder(onTestFinished);
  cpSync("dist", join(root, "year-9", "maths"), { recursive: true });
  const { server, address } = await serve(root, "127.0.0.1", 0);
  onTestFinished(() => void server.close());
  return `${address}year-9/maths/`;
}

describeInBrowser("the built site", () => {
  it.each([
    ["a sub-path", underSubPath],
    ["a disk", async () => `${pathToFileURL(resolve("dist"))}/`],
  ])("works from %s: links, fonts, searches and saved state", async (_, place) => {
    const site = await place();
    const page = await newPage();
    const failures: string[] = [];
    page.on(
      "requestfailed",
      (request) => request.failure()?.errorText.includes("ABORTED") || failures.push(request.url()),
    );
    page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
    await page.goto(`${site}index.html`);
    await page.locator('a[href^="how-far-from-solved"]').click();

    const depths = page.locator("oddswap-depths").first();
    await depths.scrollIntoViewIfNeeded();
    expect((await settled(depths)).counts[0]).toBeGreaterThan(0);
    await depths.locator(".chart svg").first().waitFor();

    await page.goto(`${site}switches-and-cycles/index.html`);
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ status }) => status === "loaded")
        .map(({ family }) => family),
    );
    expect(fonts).toEqual(
      expect.arrayContaining(["Source Serif 4 Variable", "Oddswap Sans", "KaTeX_Main"]),
    );

    const parity = page.locator('oddswap-parity:has([name="cycles"])').last();
    await settled(parity);
    await parity.locator('[name="cycles"]').fill("(1 2 3)(4 5)");
    await page.locator(".predict input").nth(1).check();
    await expect.poll(() => page.url()).toMatch(/cycles=.*=2$/);
    await page.reload();
    expect((await settled(parity)).cycles).toEqual([
      [1, 2, 3],
      [4, 5],
    ]);
    expect(await page.locator(".predict input").nth(1).isChecked()).toBe(true);

    await parity.getByRole("button", { name: "Share" }).click();
    await parity.getByRole("radio", { name: "Embed" }).check();
    expect(await parity.locator(".share-copy textarea").inputValue()).toContain(
      `src="${site}embed/parity/`,
    );
    expect(failures).toEqual([]);
  });

  it("forgets a widget's state on Reset", async () => {
    const page = await openPage("");
    const puzzle = page.locator("oddswap-puzzle");
    await settled(puzzle);
    await puzzle.evaluate((element: any) => element.restore({ ...element.state, moves: "ul" }));
    await expect.poll(() => page.url()).toContain("challenge.moves=ul");
    await puzzle.getByRole("button", { name: "Reset" }).click();
    expect((await resultOf(puzzle)).moveCount).toBe(0);
    await expect.poll(() => page.url()).not.toContain("challenge");
  });
});
