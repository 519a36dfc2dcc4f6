import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { decodeLesson } from "#lessons/file.ts";
import { seedFor } from "#classroom/pupil.ts";
import { readLesson } from "#lessons/lesson.ts";
import { readSuspended } from "#classroom/suspend.ts";
import { describeInBrowser, newPage, press } from "../../../support/browser.ts";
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
  pageIn,
  answerFirst,
  platformWith,
} from "./packages.ts";

describeInBrowser("a SCORM package", () => {
  it.each([
    ["1.2", []],
    ["2004", ["--scorm-version", "2004"]],
  ] as const)("for %s is resumed, refused, scored and given back", async (version, flags) => {
    const { learner, status, raw, exit, time, mode, second } = NAMES[version];
    expect(command("--scorm", "a.zip", ...flags)).toMatchObject({ status: 0, stderr: "" });
    const zip = readFileSync(join(cwd, "a.zip"));
    expect(decodeLesson(pageIn(zip))).not.toContain("Hush");
    const { saved, address } = await mockPlatform(zip, version);
    Object.assign(saved, learner);
    const hasSaved = (values: object) => expect.poll(() => saved).toMatchObject(values);

    let page = await newPage();
    await page.goto(address);
    let lesson = page.frameLocator("iframe");
    await hasSaved({ [status]: "incomplete", [exit]: "suspend" });
    await answerFirst(lesson);
    await press(lesson, "Continue");
    await lesson.getByRole("radio", { name: "No" }).check();
    expect(await page.evaluate("refused")).toEqual([]);
    // The platform takes the frame away, with an answer chosen but not yet sent.
    await page.locator("iframe").evaluate((frame) => frame.remove());
    await hasSaved({ [status]: "incomplete", [time]: expect.any(String) });
    expect(readSuspended(readLesson(LESSON), saved["cmi.suspend_data"]!)).toMatchObject({
      seed: seedFor("s17"),
    });
    expect(saved[raw]).toBeUndefined();

    page = await newPage();
    await page.goto(`${address}nested`);
    lesson = page.frameLocator("iframe").frameLocator("iframe");
    expect(await lesson.getByRole("radio", { name: "No" }).isChecked()).toBe(true);
    await page.evaluate("isDown = true");
    await press(lesson, "Continue");
    await lesson.getByText(WARNING).waitFor();
    await press(lesson, "Hand in");
    await lesson.getByText(STRANDED).waitFor();
    expect(
      await lesson
        .getByText(MARKING)
        .or(lesson.getByText("Handed in", { exact: true }))
        .count(),
    ).toBe(0);
    await page.evaluate("isDown = false");
    await lesson.locator("html").evaluate(() => dispatchEvent(new Event("online")));
    await lesson.getByText("Your teacher has your work.").waitFor();
    await lesson.getByText("when your teacher gives it back").waitFor();
    expect(await lesson.getByText(WARNING).or(lesson.getByText(MARKING)).count()).toBe(0);
    await hasSaved({ [status]: "completed", [raw]: "33.33", ...second });
    const ids = Object.keys(saved).filter((name) => /interactions.*id$/.test(name));
    expect(ids.map((name) => saved[name])).toEqual(["q1-ask", "q2-ask", "q3-solvable"]);
    expect(await page.evaluate("refused")).toEqual([]);

    saved[mode] = "review";
    await page.goto(address);
    lesson = page.frameLocator("iframe");
    await lesson.getByText("when your teacher gives it back").waitFor();
    expect(await lesson.getByText(MARKING).count()).toBe(0);

    expect(command("--scorm", "a.zip", "--give-back", ...flags)).toMatchObject({ status: 0 });
    const back = await mockPlatform(readFileSync(join(cwd, "a.zip")), version);
    Object.assign(back.saved, saved);
    await page.goto(back.address);
    await lesson.getByText("Your mark is 1 of 3.").waitFor();
    await press(lesson, "Previous step");
    await page.locator("iframe").evaluate((frame) => frame.remove());
    expect(await page.evaluate("[...sets, ...refused]")).toEqual([]);
  });

  it.each(["offline", "cut off"])(
    "claims nothing while it is %s, though the platform says true",
    async (how) => {
      const { saved, page, lesson } = await platformWith(PRACTICE, "1.2");
      await answerFirst(lesson);
      if (how === "offline") await page.context().setOffline(true);
      else await page.route("**/*", (route) => route.abort());
      for (const name of ["Check", "Continue", "Continue", "Hand in"]) await press(lesson, name);
      await lesson.getByText(STRANDED).waitFor();
      expect(saved["cmi.core.score.raw"]).toBeUndefined();
      await page.context().setOffline(false);
      await page.unrouteAll();
      await page.locator("iframe").evaluate((frame) => frame.remove());
      await expect
        .poll(() => saved)
        .toMatchObject({ "cmi.core.score.raw": "33.33", "cmi.core.lesson_status": "completed" });
    },
  );

  it("earns nothing and marks nothing in a preview", async () => {
    const browsing = { "cmi.core.lesson_mode": "browse", "cmi.core.credit": "no-credit" };
    const { page, lesson } = await platformWith(PRACTICE, "1.2", browsing);
    await lesson.getByText("This is a preview.").waitFor();
    await answerFirst(lesson);
    expect(await lesson.getByRole("button", { name: /Check|solution/ }).count()).toBe(0);
    for (const name of ["Continue", "Continue"]) await press(lesson, name);
    await lesson.getByText("A preview cannot be handed in.").waitFor();
    expect(await lesson.getByText(MARKING).or(lesson.getByText("your teacher")).count()).toBe(0);
    await page.locator("iframe").evaluate((frame) => frame.remove());
    expect(await page.evaluate("sets")).toEqual([]);
  });

  it("tells a pupil of earlier work that it cannot read, and gives a code for the new", async () => {
    expect(command("--scorm", "a.zip")).toMatchObject({ status: 0 });
    const { saved, address } = await mockPlatform(readFileSync(join(cwd, "a.zip")), "1.2");
    const earlier = { "cmi.suspend_data": "PUPIL10040cutoff", "cmi.core.score.raw": "66.67" };
    Object.assign(saved, NAMES["1.2"].learner, earlier);
    const page = await newPage();
    await page.goto(address);
    const lesson = page.frameLocator("iframe");
    await lesson.getByText("Your earlier work could not be read").waitFor();
    await answerFirst(lesson);
    for (const name of ["Continue", "Continue", "Hand in"]) await press(lesson, name);
    await lesson.getByText(STRANDED).waitFor();
    await page.locator("iframe").evaluate((frame) => frame.remove());
    await expect.poll(() => saved["cmi.core.session_time"]).toBeDefined();
    expect(saved).toMatchObject(earlier);
  });
});
