import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { describeInBrowser, newPage, openPage, savedBy, settled } from "../../support/browser.ts";
import { inkOf, openPicture } from "../../support/pictures.ts";

describeInBrowser("Picture", () => {
  it("saves a widget as it stands, from a disk, and follows the dialog's settings", async () => {
    const page = await newPage();
    await page.goto(`${pathToFileURL(resolve("dist"))}/embed/parity/index.html`);
    const widget = page.locator("oddswap-parity").first();
    await widget.locator('[name="board"]').fill("1 2 3 / 4 5 6 / 8 7 0");
    await settled(widget);
    const body = widget.locator(".frame-body").first();
    const before = (await body.boundingBox())!;

    const { image, alt } = await openPicture(page);
    expect(await alt.inputValue()).toMatch(/8, 7.*Not solvable/s);
    expect(await alt.inputValue()).not.toContain("Repair");
    const shown = await inkOf(image);
    expect(shown.height / shown.width).toBeLessThan(before.height / before.width);
    expect(await body.boundingBox()).toEqual(before);

    const file = await savedBy(page, "Save the picture");
    const png = readFileSync(file);
    expect(basename(file)).toBe("oddswap-parity.png");
    expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", shown.width]);

    await page.getByText("Hide, lock or change the theme").click();
    await page.getByLabel("Hide the answer until asked").check();
    await page.getByRole("radio", { name: "Dark" }).check();
    await expect.poll(async () => (await inkOf(image)).ground).toBeLessThan(60);
    expect(await alt.inputValue()).toContain("8, 7");
    expect(await alt.inputValue()).not.toMatch(/solvable|Show the answer/i);
  });

  it.each([
    ["cell/?source=p = (1 2)%0Ap(1)%0Aorder(p)", /p = \(1 2\)\. .*p\(1\)\. 2\. order/],
    ["exercise/?kind=sign&count=3", /^(?!.*not tried).*even or odd/],
  ])("tells what %s shows, and no more", async (route, words) => {
    const page = await openPage(`embed/${route}`);
    await settled(page.locator(`oddswap-${route.split("/")[0]}`));
    const { alt } = await openPicture(page);
    await expect.poll(() => alt.inputValue()).toMatch(words);
  });

  it("is in the gallery too, and is not fetched ahead", async () => {
    const page = await openPage("builder/?embed-builder.widget=puzzle");
    await page.locator("oddswap-puzzle [data-live]").waitFor();
    const { image } = await openPicture(page, "Give it out");
    expect((await inkOf(image)).ink).toBeGreaterThan(0.05);
    // Fetching ahead, and packing a file, both follow `later`.
    const askers = await page.evaluate(() => {
      const chunks = Object.entries<any>((globalThis as any).oddswapChunks);
      const [id] = chunks.find(([, { run }]) => String(run).includes("drawImageInterval"))!;
      return chunks.filter(([, { needs, later }]) => [...needs, ...later].includes(id)).length;
    });
    expect(askers).toBe(0);
  });
});
