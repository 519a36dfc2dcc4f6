import { expect, it } from "vitest";
import { otherName } from "#classroom/match.ts";
import { giveBackSource, pupilSource } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { withIds } from "../../lessons/with-ids.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import released from "../../fixtures/pupils-1.json";
import { fenced, SAMPLE } from "../../lessons/samples.ts";
import { violations } from "../../support/accessibility.ts";
import { describeInBrowser, drawn, press, resultOf } from "../../support/browser.ts";
import { choice, handIn, handInOf, open, PRACTICE, tablet, textOf, WEEK } from "./tablet.ts";

const AFRESH = "Start afresh for somebody else";
const CONTROLS = "a[href], button, summary, select, input, textarea";

describeInBrowser("a mark", () => {
  it("in practice is for the first answer, with what was put right beside it", async () => {
    const lesson = await open(await tablet(), pupilSource(PRACTICE), "&step=3");
    for (const name of ["4", "5"]) {
      await choice(lesson, name).check();
      await press(lesson, "Check");
    }
    expect(await textOf(lesson)).toMatch(/put right later[^]*Your mark is 0 of 1\. You put 1 more/);
    expect(await lesson.getByRole("button", { name: /Projector|Share/ }).count()).toBe(0);
  });

  it("in homework shows only when it is given back, and never in next week's", async () => {
    const page = await tablet();
    const lesson = await open(page, pupilSource(WEEK), "&step=3");
    await choice(lesson, "5").check();
    await choice(lesson, "4").check();
    await handIn(lesson, "Ada");
    expect(await textOf(lesson)).not.toMatch(/Count again|right|solution|mark is/i);
    expect(await resultOf(lesson)).not.toHaveProperty("correct");

    await open(page, pupilSource(WEEK.replace("7 0 8", "8 7 0")), "&step=3");
    expect(await resultOf(lesson)).toMatchObject({ asked: 0 });
    expect(await choice(lesson, "4").isEnabled()).toBe(true);

    for (const source of [giveBackSource(WEEK), pupilSource(WEEK)]) {
      await open(page, source, "&step=3");
      await press(lesson, "Show the solution");
      expect(await textOf(lesson)).toMatch(/Count again[^]*Take one away[^]*Your mark is 0 of 1/);
    }

    // Whoever has not handed in sees no key, and their teacher is told that they were late.
    await press(lesson, AFRESH);
    await open(page, giveBackSource(WEEK), "&step=3");
    await choice(lesson, "5").check();
    expect(await textOf(lesson)).not.toMatch(/Well counted|solution/);
    await handIn(lesson, "Ben");
    expect(await handInOf(lesson)).toMatchObject({ name: "Ben", isAfterKey: true });
  });

  it("follows a correction, which hides no work and is not undone by the old link", async () => {
    const page = await tablet();
    const given = withIds(PRACTICE);
    const lesson = await open(page, pupilSource(given), "&step=3");
    await choice(lesson, "4").check();
    await press(lesson, "Check");
    const edited = given.replace("right: 5", "right: 4").replace("wrong: 4", "wrong: 5");
    const corrected = asCorrection(edited.replace("swiches", "switches"), given);
    for (const text of [corrected, given]) {
      await open(page, pupilSource(text), "&step=3");
      await lesson.getByText("How many switches?").waitFor();
      expect(await choice(lesson, "4").isChecked()).toBe(true);
      expect(await resultOf(lesson)).toMatchObject({ firstTime: 1 });
    }
    await lesson.getByText("This is the corrected lesson.").waitFor();

    const ticked = asCorrection(corrected.replace("practice", "homework"), corrected);
    await open(page, pupilSource(ticked), "&step=3");
    expect(await choice(lesson, "4").isChecked()).toBe(true);
    await choice(lesson, "5").check();
    await handIn(lesson, "Ada");
    const works = Object.values((await handInOf(lesson)).works);
    expect(works).toEqual([{ tries: [["5"]], hints: 0, earlier: [["4"]] }]);
  });

  it("is not given away by any widget, page or deck of a homework", async () => {
    const names = Object.keys(WIDGETS).filter((name) => name !== "lesson" && name !== "exercise");
    const blocks = [...names, "figure-sort-row"].map((name) => `~~~${name}\n~~~`);
    const source = pupilSource(
      fenced(`---\nmode: homework\n---\n\n${blocks.join("\n")}\n~~~exercise\n~~~`),
    );
    const page = await tablet();
    for (const view of ["steps", "page", "deck"]) {
      const lesson = await open(page, source, `&view=${view}`);
      for (const name of names) {
        await lesson.locator(`oddswap-${name}`).scrollIntoViewIfNeeded();
        await lesson.locator(`oddswap-${name} [data-live]`).first().waitFor();
      }
      const ways =
        /Show the (answer|way|shortest|solution)|in the solver|Projector|With a key|Next (step|move)/;
      for (const role of ["button", "link", "checkbox", "group"] as const)
        expect(await lesson.getByRole(role, { name: ways }).allInnerTexts()).toEqual([]);
      expect(await lesson.locator("oddswap-parity [data-live]").innerText()).not.toMatch(/solved/);
    }
    const old = await open(page, released.lessons[1].source, "&view=page");
    await old.getByText("How many boards?").waitFor();
    expect(await old.getByLabel("With a key").count()).toBe(0);
  });
});

describeInBrowser("a shared tablet", () => {
  it("says whose work is on every step, and hands it to nobody else", async () => {
    const page = await tablet();
    await page.clock.setFixedTime(1_800_000_000_000);
    const lesson = await open(page, pupilSource(WEEK));
    await press(lesson, "Whose work: No name yet");
    await lesson.getByLabel("Who is working?").fill("Ada");
    await press(lesson, "Keep it");
    for (const step of [1, 2, 3]) {
      expect(await lesson.locator(".lesson-head").innerText()).toMatch(
        new RegExp(`Ada[^]*${step} of 3`),
      );
      if (step < 3) await press(lesson, "Continue");
    }
    await choice(lesson, "5").check();

    // Ben is handed it just as it is.
    await handIn(lesson, "Ben");
    await press(lesson, "Start afresh as Ben");
    expect(await resultOf(lesson)).toMatchObject({ step: 1, asked: 0 });
    await press(lesson, "Continue");

    // Cy finds it on the shelf.
    await page.clock.setFixedTime(1_800_003_600_000);
    await open(page, pupilSource(WEEK));
    await lesson.getByText("This work is Ben’s.").waitFor();
    expect(await lesson.locator("oddswap-puzzle").count()).toBe(0);
    expect(await violations(page)).toEqual([]);
    await press(lesson, "Ada");
    expect(await choice(lesson, "5").isChecked()).toBe(true);
  });

  it("tells the teacher of an own set that was dealt under a friend's name", async () => {
    const lesson = await open(await tablet(), pupilSource(SAMPLE));
    await lesson.getByLabel("Your name").fill("Ada");
    await press(lesson, "Start");
    await press(lesson, "Hand in…");
    await handIn(lesson, "Ben");
    await press(lesson, "It is mine: change the name");
    const given = await handInOf(lesson);
    expect([given.name, otherName(given)]).toEqual(["Ben", "Ada"]);
  });
});

describeInBrowser("a pupil's step", () => {
  it("has at most 8 controls around a locked puzzle, with all that a move brings", async () => {
    const page = await tablet();
    for (const text of [WEEK, PRACTICE]) {
      const lesson = await open(page, pupilSource(text), "&step=2");
      const board = lesson.locator("oddswap-puzzle .board[tabindex]");
      for (const key of ["u", "l", "Control+z"]) await board.press(key);
      await lesson.getByRole("button", { name: "Redo" }).waitFor();
      await drawn(page);
      expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(8);
    }
  });

  it("copies the code where there is no clipboard, as on plain HTTP", async () => {
    const page = await tablet();
    const lesson = await open(page, pupilSource(PRACTICE), "&step=3");
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await handIn(lesson, "Ada");
    const code = (await resultOf(lesson)).handIn;
    await press(lesson, "Copy the code");
    await lesson.getByText("Copied.").waitFor();
    await lesson.getByLabel("Your name").fill("");
    await page.keyboard.press("Control+v");
    expect(code).toContain(await lesson.getByLabel("Your name").inputValue());
    expect(await lesson.getByLabel("Your name").inputValue()).toMatch(/^ODDSWAP2/);
  });
});
