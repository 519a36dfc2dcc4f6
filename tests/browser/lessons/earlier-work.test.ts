import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { idOf, knownIn } from "#classroom/migrations/lesson-1.ts";
import { readLesson } from "#lessons/lesson.ts";
import { packSource } from "#lessons/source.ts";
import { giveBackSource, pupilSource } from "#lessons/pupils-copy.ts";
import pinned from "../../fixtures/lesson-2.json";
import weeks from "../../fixtures/problem-1.json";
import released from "../../fixtures/pupils-1.json";
import {
  describeInBrowser,
  expectResult,
  press,
  resultOf,
  see,
  settled,
  siteAddress,
} from "../../support/browser.ts";
import { choice, handIn, handInOf, open, tablet, textOf, WEEK } from "./tablet.ts";

describeInBrowser("work that a tablet has already", () => {
  it("opens every pupil's work of version 1, by the words that they chose", async () => {
    const page = await tablet(released.storage);
    for (const [at, { source, results }] of released.lessons.entries()) {
      const lesson = await open(page, source);
      const [ben, ada] = results;
      expect(await resultOf(lesson)).toEqual(ben);
      if (at) await lesson.locator("[data-live][lang^=es]").first().waitFor();
      await lesson.getByRole("button", { name: /^Ada/ }).click();
      expect(await resultOf(lesson)).toEqual(ada);
      for (let step = 0; step < 2; step++)
        await lesson.locator(".lesson-place > button").first().click();
      expect(await choice(lesson, "Yes").isChecked()).toBe(true);
      expect(await settled(lesson.locator("oddswap-puzzle"))).toMatchObject({ moveCount: 1 });
    }
    const ready = await open(page, released.readyMade.source, "&step=99");
    expect(await resultOf(ready)).toEqual(released.readyMade.results[0]);
  });

  it("asks whose lesson the work of version 1 is, and keeps it whatever is said", async () => {
    const { key } = knownIn(readLesson(WEEK))[0]!;
    const works = { [`${key}.1`]: { tries: [["2"]], hints: 0 } };
    const ada = { id: "a", name: "Ada", seed: "", step: 3, works, widgets: {}, handedIn: 1 };
    const stored = JSON.stringify({ version: 1, pupils: [ada] });
    const page = await tablet({ [`oddswap-lesson-${idOf(readLesson(WEEK))}`]: stored });
    const next = packSource(WEEK.replace("7 0 8", "8 7 0"));
    const lesson = await open(page, next);
    await lesson.getByText("Were they for this lesson?").waitFor();
    expect(await lesson.getByText(/Hand(ed)? in|Your code/).count()).toBe(0);
    await press(lesson, "No, for another like it");
    expect(await resultOf(lesson)).toMatchObject({ step: 1, asked: 0 });
    await press(lesson, "Hand in…");
    await handIn(lesson, "Ada");
    await lesson.getByLabel("Your code").waitFor();

    const own = await open(page, packSource(WEEK));
    await press(own, "Yes, carry on with them");
    await own.getByLabel("Your code").waitFor();
    expect(await choice(own, "4").isChecked()).toBe(true);
  });

  it("asks before it takes last week's answers to another problem, though that was given back", async () => {
    const [three, five] = weeks.weeks.map(({ text }) => text);
    const page = await tablet(weeks.storage);
    await page.clock.setFixedTime(1_798_756_800_000);
    const lesson = await open(page, giveBackSource(three!));
    await see(page, "Your mark is 1 of 1");

    await open(page, pupilSource(five!));
    await see(page, "Were they for this lesson?");
    await press(lesson, "No, for another like it");
    await see(page, "Take five cards.");
    await expectResult(lesson, { asked: 0 });
    await press(lesson, /^Whose work/);
    await see(page, "Ann, perhaps on another lesson");

    await open(page, pupilSource(three!.replace("Take", "Pick up")));
    await expectResult(lesson, { asked: 1 });
    await open(page, pupilSource(three!));
    await see(page, "Your mark is 1 of 1");
  });

  it("opens version 2, with the copy that was given back", async () => {
    const page = await tablet(pinned.storage);
    expect(await resultOf(await open(page, pinned.source))).toEqual(pinned.result);
    await page.goto(
      `${siteAddress()}embed/exercise/?${new URLSearchParams(pinned.set.attributes)}`,
    );
    expect(await settled(page.locator("oddswap-exercise"))).toEqual(pinned.set.result);
  });
});

describeInBrowser("a lesson whose other words have changed", () => {
  const [red, blue] = ["red", "blue"].map((own) => WEEK.replace("Look.", `Look at the ${own}.`));
  const wordingOf = async (lesson: Locator) => (await handInOf(lesson)).lesson.wording;

  it("keeps the work, and lets next week's be begun beside it", async () => {
    const page = await tablet();
    const lesson = await open(page, pupilSource(red!), "&step=3");
    await choice(lesson, "5").check();
    await handIn(lesson, "Ada");
    await open(page, giveBackSource(red!), "&step=3");
    await see(page, "Your mark is 1 of 1");
    expect(await textOf(lesson)).not.toContain("other words");

    await open(page, pupilSource(blue!), "&step=3");
    await see(page, "when the lesson had other words");
    expect(await choice(lesson, "5").isChecked()).toBe(true);
    await press(lesson, "This is new work: start it");
    await see(page, "Look at the blue.");
    await expectResult(lesson, { step: 1, asked: 0 });
    await open(page, pupilSource(blue!), "&step=3");
    await choice(lesson, "4").check();
    await press(lesson, "Hand in");
    await lesson.getByLabel("Your code").waitFor();
    expect(await wordingOf(lesson)).toBe(readLesson(blue!).wording);

    for (const [text, mark] of [
      [red, 1],
      [blue, 0],
    ] as const) {
      await open(page, giveBackSource(text!), "&step=3");
      await see(page, `Your mark is ${mark} of 1`);
      expect(await textOf(lesson)).not.toContain("other words");
    }
  });

  it.each([
    [false, red],
    [true, blue],
  ])(
    "hands in under the earlier words, unless told that it is the same: %s",
    async (isTold, text) => {
      const page = await tablet();
      const lesson = await open(page, pupilSource(red!), "&step=3");
      await choice(lesson, "5").check();
      await open(page, pupilSource(blue!), "&step=3");
      await choice(lesson, "4").check();
      if (isTold) await press(lesson, "It is the same work");
      await handIn(lesson, "Ada");
      await lesson.getByLabel("Your code").waitFor();
      expect(await wordingOf(lesson)).toBe(readLesson(text!).wording);
    },
  );
});
