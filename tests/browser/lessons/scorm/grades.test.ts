import { expect, it } from "vitest";
import { findHandIns } from "#classroom/hand-in.ts";
import { pupilText } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { packSource } from "#lessons/source.ts";
import { describeInBrowser, openPage, press } from "../../../support/browser.ts";
import { gradesOf } from "../../../support/moodle.ts";
import { answerFirst, LESSON, MARKING, NAMES, platformWith, PRACTICE } from "./packages.ts";

const { raw, mode, time } = NAMES["1.2"];
const FAULTY = PRACTICE.replace("number: 1", "number: 2");
const MENDED = asCorrection(PRACTICE, FAULTY);

describeInBrowser("a SCORM package's grade", () => {
  it("is not earned by a later attempt, which says so and ends in a code", async () => {
    const { saved, page, lesson } = await platformWith(LESSON, "1.2", {}, 2);
    await lesson.getByText("Only your first attempt is graded.").waitFor();
    await answerFirst(lesson);
    for (const name of ["Continue", "Continue", "Hand in"]) await press(lesson, name);
    await lesson.getByText("This attempt earns no grade.").waitFor();
    expect(await lesson.getByText(MARKING).count()).toBe(0);
    const [found] = findHandIns(await lesson.getByLabel("Your code").inputValue());
    expect(found).toMatchObject({ state: "whole", handIn: { name: "Lovelace, Ada" } });
    await page.locator("iframe").evaluate((frame) => frame.remove());
    await expect.poll(() => saved[time]).toBeDefined();
    const first = { [raw]: "10", "cmi.core.lesson_status": "completed" };
    expect(gradesOf(first, saved)).toEqual({ highest: 10, average: 10, first: 10, last: 10 });
  });

  it("is not earned once the solutions are out, and that work ends in a code too", async () => {
    const { saved, lesson } = await platformWith(pupilText(LESSON, { isGivenBack: true }), "1.2");
    await answerFirst(lesson);
    for (const name of ["Continue", "Continue", "Hand in"]) await press(lesson, name);
    await lesson.getByText(/Your mark is 1 of 3\..*solutions were already out/).waitFor();
    const [found] = findHandIns(await lesson.getByLabel("Your code").inputValue());
    expect(found).toMatchObject({ handIn: { isAfterKey: true } });
    expect([saved[raw], saved["cmi.core.lesson_status"]]).toEqual([undefined, "incomplete"]);
  });

  it("is not changed from a second tab that was opened before handing in", async () => {
    const { saved, page, lesson } = await platformWith(LESSON, "1.2");
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    const spare = tab.frameLocator("iframe");
    await spare.getByLabel("Your answer").waitFor();
    for (const name of ["Continue", "Continue", "Hand in"]) await press(lesson, name);
    await lesson.getByText("Your teacher has your work.").waitFor();
    await answerFirst(spare);
    for (const name of ["Continue", "Continue", "Hand in"]) await press(spare, name);
    await spare.getByText("This has not reached your teacher.").waitFor();
    expect(saved[raw]).toBe("0");
  });

  it("follows a correction, and is said to differ under an older package", async () => {
    const first = await platformWith(FAULTY, "1.2");
    await answerFirst(first.lesson);
    for (const name of ["Check", "Continue", "Continue", "Hand in"])
      await press(first.lesson, name);
    await first.lesson.getByText("Your teacher has your work.").waitFor();
    expect(first.saved[raw]).toBe("0");

    const mended = await platformWith(MENDED, "1.2", { ...first.saved, [mode]: "review" });
    await mended.lesson.getByText(/Your mark is 1 of 3\..*has been marked again/).waitFor();
    expect(mended.saved[raw]).toBe("33.33");

    const older = await platformWith(FAULTY, "1.2", mended.saved);
    await older.lesson.getByText(/Your mark is 0 of 3\..*may have a different mark/).waitFor();
    expect(await older.page.evaluate("sets")).toEqual([]);
  });

  it("is explained to a teacher who downloads a correction", async () => {
    const composer = await openPage(`compose/#?source=${packSource(MENDED)}`);
    await press(composer, "Give it out");
    await composer.getByRole("radio", { name: "SCORM" }).check();
    await expect.poll(() => composer.getByText("no grade changes until they do").count()).toBe(1);
  });
});
