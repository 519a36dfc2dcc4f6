import { expect, it } from "vitest";
import pinned from "../../fixtures/lesson-1.json";
import work from "../../fixtures/lesson-storage-1.json";
import report from "../../fixtures/report-1.json";
import term from "../../fixtures/teacher-storage-1.json";
import {
  describeInBrowser,
  openPage,
  settled,
  siteAddress,
  textSavedBy,
} from "../../support/browser.ts";

async function openWith(storage: object, route: string) {
  const page = await openPage("sources/");
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await page.goto(siteAddress() + route);
  return page;
}

describeInBrowser("version 1 in a browser’s storage", () => {
  it("of a report opens whole, and so does its file", async () => {
    // The mark is now for the first answer, and the old score has moved to the last column.
    const csv = report.csv
      .replace("q7", "q7,with_retries")
      .replace(",3,6,1", ",2,6,0")
      .replace("так.", "так.,3");
    const page = await openWith(report.storage, "report/");
    await page.getByText("A code is cut off (line 4 of the text).").waitFor();
    expect((await page.getByLabel("Lesson").locator("option").allTextContents()).sort()).toEqual([
      "Can it be solved?, 21 Sept 2026",
      "Write the cycles, 21 Sept 2026",
    ]);
    expect(await textSavedBy(page, "CSV")).toBe(csv);

    const other = await openPage("report/");
    await other.getByLabel("Paste hand-ins").fill(report.file);
    await other.getByRole("button", { name: "Add", exact: true }).click();
    expect(await textSavedBy(other, "CSV")).toBe(csv);
  });

  it("of a term’s reports and drafts moves to the database, and loses nothing", async () => {
    const page = await openWith(term.storage, "report/");
    await page.getByText("The code from Jun is cut off").waitFor();
    await page.getByRole("button", { name: "A correction" }).click();
    await page.getByText("4 pupils have handed in.").waitFor();
    await page.reload();
    // Bilal chose 5 before 4, which version 1 forgave.
    expect((await textSavedBy(page, "CSV")).split("\r\n").slice(1, -1)).toEqual([
      "Ada,3,3,1,1,1,Each move is one switch.,,3",
      "Bilal,1,3,0,0,1,idk,,3",
      "Chloë,1,3,0,1,,,,1",
      "Dmytro,4,4,1,1,1,Бо так.,1,4",
    ]);
    const backup = await textSavedBy(page, "Back up");
    for (const code of Object.values(term.codes)) expect(backup).toContain(code);
    expect(backup.match(/"draft\//g)).toHaveLength(2);
    const left = await page.evaluate(() => Object.keys(localStorage).sort());
    expect(left).toEqual(["oddswap-current-draft", "oddswap-report-in-view"]);
  });

  it("of a pupil’s work and language, and of a teacher’s draft, opens whole", async () => {
    const page = await openWith(work, `embed/lesson/#?source=${pinned.source}`);
    const lesson = page.locator("oddswap-lesson");
    await lesson.locator("[data-live][lang=uk]").first().waitFor();
    expect(await settled(lesson)).toMatchObject({ step: 3, correct: 3, handIn: pinned.handIn });

    await page.goto(`${siteAddress()}compose/`);
    await page.getByRole("button", { name: "Plain text" }).click();
    expect(await page.getByLabel("The lesson as text").inputValue()).toBe(pinned.text);
  });
});
