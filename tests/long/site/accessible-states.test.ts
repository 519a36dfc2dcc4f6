import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { pupilSource } from "#lessons/pupils-copy.ts";
import { packSource } from "#lessons/source.ts";
import { classCodes, LESSON } from "../../classroom/report/class.ts";
import { darkenAndNarrow, expectClean, expectNarrow } from "../../support/accessibility.ts";
import { describeInBrowser, openPage, openWidget, PHONE } from "../../support/browser.ts";

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).first().click();

async function expectCleanDialog(page: Page) {
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  await expectClean(page, dialog);
  const spill = await dialog.evaluate((own) => own.scrollWidth - own.clientWidth);
  expect(spill).toBe(0);
  await press(page, "Close");
}

describeInBrowser("what opens later passes axe", () => {
  it.each([".languages", ".sections"])("the menu %s", async (menu) => {
    const page = await openPage("teachers/", PHONE);
    await page.locator(`${menu} summary`).click();
    await page.locator(`${menu} a`).first().waitFor();
    await expectClean(page, page.locator(menu));
    await darkenAndNarrow(page);
    await expectClean(page, page.locator(menu));
  });

  it("a lesson under way, and each way to share it", async () => {
    const source = pupilSource(readFileSync("content/lessons/odd-and-even.md", "utf8"));
    const { page, widget } = await openWidget("lesson", { source, step: "9" });
    await widget.getByLabel("Your answer").fill("5");
    await press(page, "Check");
    await widget.getByText("Not yet.").waitFor();
    await expectClean(page);
    await press(page, "Whose work: No name yet");
    await widget.locator(".lesson-language summary").click();
    await expectClean(page);
    await press(page, "Carry on with no name");

    // Orca loses its place if the button goes, and says nothing unless words have the focus.
    const onwards = await widget.getByRole("button", { name: "Continue" }).elementHandle();
    await onwards!.press("Enter");
    expect(await widget.locator("p:focus").textContent()).toMatch(/^Question \d+ of/);
    expect(await onwards!.evaluate((own) => own.isConnected)).toBe(true);

    await darkenAndNarrow(page);
    await press(page, "Hint");
    await press(page, "Check");
    await expectClean(page);
    await expectNarrow(page);

    await widget.evaluate((own) => own.setAttribute("view", "page"));
    await press(page, "Share");
    const ways = page
      .getByRole("dialog")
      .getByRole("radio", { name: /^(Link|QR code|Offline file|SCORM)$/ });
    await expect.poll(() => ways.count()).toBe(4);
    for (const way of await ways.all())
      await way.check().then(() => expectClean(page, page.getByRole("dialog")));
    await expectCleanDialog(page);
  });

  it("a lesson with no title, at its hand-in", async () => {
    const source = packSource("```ask\nquestion: How many?\nnumber: 2\n```");
    const page = await openPage(`embed/lesson/?source=${source}`);
    await page.getByRole("heading", { name: "Hand in your work" }).waitFor();
    await expectClean(page);
  });

  it("a filled report, and its dialogs", async () => {
    const codes = (await classCodes()).slice(-6);
    const page = await openPage(`report/#?source=${packSource(LESSON)}&add=${codes.join("+")}`);
    await darkenAndNarrow(page);
    await page.getByText("6 pupils have handed in.").waitFor();
    await expectClean(page);
    await expectNarrow(page);
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const part of ["thead", "tbody"]) {
      await page.locator(`.report-answers ${part} button`).first().click();
      await expectCleanDialog(page);
    }
    await press(page, "Teach it again");
    await expectClean(page, page.getByRole("dialog"));
    await press(page, "Show it on the projector");
    await expectClean(page);
  });

  it("the composer’s dialogs", async () => {
    const page = await openPage(`compose/#?source=${packSource(LESSON)}`);
    await darkenAndNarrow(page);
    for (const name of ["Lessons", "Give it out", "Preview", "Question", "Widget or figure"]) {
      await press(page, name);
      await expectCleanDialog(page);
    }
  });
});
