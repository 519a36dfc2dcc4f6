import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import pinned from "../../fixtures/lesson-1.json";
import work from "../../fixtures/lesson-storage-1.json";
import report from "../../fixtures/report-1.json";
import { describeInBrowser, openPage, settled, siteAddress } from "../../support/browser.ts";

async function openWith(storage: object, route: string) {
  const page = await openPage("sources/");
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await page.goto(siteAddress() + route);
  return page;
}

async function saved(page: Page, name: string) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFileSync(await (await saving).path(), "utf8");
}

describeInBrowser("version 1 in a browser’s storage", () => {
  it("of a report opens whole, and so does its file", async () => {
    const page = await openWith(report.storage, "report/");
    await page.getByText("A code is cut off (line 4 of the text).").waitFor();
    expect(await page.getByLabel("Lesson").locator("option").allTextContents()).toEqual([
      "Can it be solved? (1 hand-in)",
      "Write the cycles (1 hand-in)",
    ]);
    expect(await saved(page, "CSV")).toBe(report.csv);

    const other = await openPage("report/");
    await other.getByLabel("Paste hand-ins").fill(report.file);
    await other.getByRole("button", { name: "Add", exact: true }).click();
    expect(await saved(other, "CSV")).toBe(report.csv);
  });

  it("of a report is what is still written", async () => {
    const page = await openPage("report/");
    await page.clock.setFixedTime(1_790_000_000_000);
    await page.getByLabel("Paste hand-ins").fill(report.pasted);
    await page.getByRole("button", { name: "Add", exact: true }).click();
    await page.getByText("1 pupil has handed in.").waitFor();
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(report.storage);
  });

  it("of a pupil’s work and language, and of a teacher’s draft, opens whole", async () => {
    const page = await openWith(work, `embed/lesson/#?source=${pinned.source}`);
    const lesson = page.locator("oddswap-lesson");
    await lesson.locator("[data-live][lang=uk]").first().waitFor();
    expect(await settled(lesson)).toMatchObject({ step: 3, correct: 3, handIn: pinned.handIn });

    await page.goto(`${siteAddress()}compose/`);
    await page.getByRole("radio", { name: "Plain text" }).check();
    expect(await page.getByLabel("The lesson as text").inputValue()).toBe(pinned.text);
  });
});
