import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import type { FrameLocator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { decodeLesson } from "#lessons/file.ts";
import { findHandIns } from "#classroom/hand-in.ts";
import { readLesson } from "#lessons/lesson.ts";
import { packSource } from "#lessons/source.ts";
import {
  describeInBrowser,
  newPage,
  openPage,
  openWidget,
  press,
  savedBy,
} from "../../../support/browser.ts";
import { mockPlatform } from "../../../support/platform.ts";
import {
  LESSON,
  NAMES,
  PRACTICE,
  MARKING,
  STRANDED,
  WARNING,
  cwd,
  command,
  said,
  pageIn,
  answerFirst,
  saveScorm,
} from "./packages.ts";

describeInBrowser("a SCORM package", () => {
  it("comes from the composer, and outlives its platform's window or does without one", async () => {
    const composer = await openPage(`compose/#?source=${packSource(LESSON)}`);
    await press(composer, "Give it out");
    const zip = await saveScorm(composer, "1.2");
    const { saved, address } = await mockPlatform(zip, "1.2");
    Object.assign(saved, NAMES["1.2"].learner);
    await composer.goto(`${address}window`);
    const opening = composer.waitForEvent("popup");
    await press(composer, "Enter");
    const page = await opening;
    await answerFirst(page);
    await press(page, "Continue");
    await expect.poll(() => saved["cmi.suspend_data"]).toBeDefined();
    await composer.close();
    await press(page, "Continue");
    await page.getByText(WARNING).waitFor();
    await press(page, "Hand in");
    await page.getByText(STRANDED).waitFor();

    const alone = await newPage({ offline: true });
    writeFileSync(join(cwd, "index.html"), pageIn(zip));
    await alone.goto(pathToFileURL(join(cwd, "index.html")).href);
    await alone.getByLabel("Your name").fill("Ada");
    await press(alone, "Start");
    await answerFirst(alone);
    for (const name of ["Continue", "Continue", "Hand in"]) await press(alone, name);
    await alone.getByText("Now get this code to your teacher.").waitFor();
    expect(await alone.getByText(MARKING).count()).toBe(0);
  });

  it("opens in the teacher's Spanish, goes on in a pupil's Ukrainian, and so does the offline file", async () => {
    const composer = await openPage(`es/compose/#?source=${packSource(PRACTICE)}`);
    async function made(way: string, button: string) {
      await composer.getByRole("radio", { name: way }).check();
      return readFileSync(await savedBy(composer, said("es", button)));
    }
    async function work(lesson: Page | FrameLocator) {
      await lesson.getByLabel(said("es", "Your answer")).fill("1,0");
      await press(lesson, said("es", "Check"));
      await lesson.getByText(said("es", "Right.")).waitFor();
      await lesson.getByText("English · ").click();
      await lesson.getByRole("radio", { name: "Українська" }).click();
      await lesson.getByText(said("uk", "Right.")).waitFor();
      await press(lesson, said("uk", "Continue"));
      await press(lesson, said("uk", "Continue"));
      await press(lesson, said("uk", "Hint"));
      const words = lesson.locator(".exercise-prompt, .exercise-hints p");
      const ukrainian = expect.stringMatching(/^[^a-z]*[а-я][^a-z]*$/);
      expect(await words.allTextContents()).toEqual([ukrainian, ukrainian]);
      await press(lesson, said("uk", "Hand in"));
    }
    await press(composer, said("es", "Give it out"));
    const { saved, address } = await mockPlatform(await made("SCORM", "Download"), "1.2");
    Object.assign(saved, NAMES["1.2"].learner);
    const page = await newPage();
    await page.goto(address);
    await work(page.frameLocator("iframe"));
    await expect
      .poll(() => saved)
      .toMatchObject({ "cmi.core.lesson_status": "completed", "cmi.core.score.raw": "33.33" });

    const file = await made(said("es", "Offline file"), "For pupils, without notes");
    writeFileSync(join(cwd, "es.html"), file);
    const alone = await newPage({ offline: true });
    await alone.goto(pathToFileURL(join(cwd, "es.html")).href);
    await alone.getByLabel(said("es", "Your name")).fill("Оля");
    await press(alone, said("es", "Start // verb"));
    await work(alone);
    const [found] = findHandIns(await alone.getByLabel(said("uk", "Your code")).inputValue());
    expect(found).toMatchObject({ state: "whole", handIn: { name: "Оля" } });
  });

  it("comes from an exercise's Share, and fits a narrow frame", async () => {
    const attributes = { kind: "sign", count: "6", mode: "homework" };
    const { page } = await openWidget("exercise", attributes);
    await press(page, "Share");
    const zip = await saveScorm(page, "2004");
    expect(strFromU8(unzipSync(zip)["imsmanifest.xml"]!)).toContain("2004 4th Edition");
    expect(decodeLesson(pageIn(zip))).toMatch(/mode: homework.*count: 6/s);
    await page.getByText("Give back", { exact: true }).click();
    const zips = [zip, readFileSync(await savedBy(page, "Download it with the solutions"))];
    const [given, back] = zips.map((own) => readLesson(decodeLesson(pageIn(own))));
    expect([given!.isGivenBack, back!.isGivenBack, back!.id]).toEqual([false, true, given!.id]);
    const { saved, address } = await mockPlatform(zip, "2004");
    Object.assign(saved, NAMES["2004"].learner);
    await page.setViewportSize({ width: 360, height: 500 });
    await page.goto(address);
    const lesson = page.frameLocator("iframe");
    await page.evaluate("isDown = true");
    await press(lesson, "Hand in");
    await lesson.getByText("Question 3 of 6").scrollIntoViewIfNeeded();
    const { y, height } = (await lesson.getByText(WARNING).boundingBox())!;
    expect(y >= 0 && y + height <= 501).toBe(true);
    const width = await lesson.locator("html").evaluate((root) => root.scrollWidth);
    await page.evaluate("isDown = false; document.querySelector('iframe').remove()");
    await expect.poll(() => saved["cmi.completion_status"]).toBe("completed");
    expect(saved["cmi.score.raw"]).toBe("0");
    expect(width).toBeLessThanOrEqual(360);
  });

  it.each([
    [["--scorm", "b.zip", "--scorm-version", "3"], "1.2 or 2004"],
    [["--html", "b.html", "--scorm-version", "2004"], "goes with --scorm"],
    [["--html", "b", "--scorm", "./b"], "a file each"],
    [["--scorm", "a.md"], "the lesson itself"],
  ])("is not made for %j", (args, words) => {
    expect(command(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  });
});
