import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { packSource, unpackSource } from "#lessons/source.ts";
import { readQuery } from "#runtime/links.ts";
import released from "../../fixtures/lesson-storage-1.json" with { type: "json" };
import { describeInBrowser, newPage, openPage, siteAddress } from "../../support/browser.ts";
import { storedDrafts } from "../../support/drafts.ts";

const press = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true }).first().click();
const compose = (text: string) => openPage(`compose/#?source=${packSource(text)}`);
const sourceIn = (address: string) => unpackSource(readQuery(new URL(address)).source ?? "");

const HOMEWORK = `---
oddswap: 2
title: Week one
mode: homework
---

\`\`\`ask
question: Can it be solvd?
wrong: Yes
right: No | Count the switches.
\`\`\`

\`\`\`notes
Say nothing yet.
\`\`\`
`;

async function linkGiven(page: Page) {
  const lesson = readLesson(sourceIn(await page.getByLabel("The link for pupils").inputValue()));
  await press(page, "Close");
  return lesson;
}

describeInBrowser("the composer", () => {
  it("asks whom a “Note:” is for, as Share does on a link that holds one", async () => {
    const text = "Count.\n\nNote: it is nine.\n\n```puzzle\n```\n\n---\n\nNote: skip the gap.";
    const given = async (page: Page) =>
      sourceIn(await page.getByLabel("The link for pupils").inputValue());
    const composer = await compose(text);
    await press(composer, "For me alone");
    await press(composer, "Give it out");
    await press(composer.locator("dialog"), "For pupils");
    expect(await given(composer)).toMatch(/Count\.\s+```puzzle[^]*skip the gap/);

    const deck = await openPage(`embed/lesson/#?view=page&source=${packSource(text)}`);
    await press(deck, "Share");
    await press(deck, "Keep all such passages for me (2)");
    expect(await given(deck)).not.toMatch(/nine|gap/);
  });

  it("asks whether an edit is a correction or new work, and only then", async () => {
    const page = await compose(HOMEWORK);
    await press(page, "Give it out");
    const first = await linkGiven(page);

    await press(page, "Edit “Question”");
    await page.getByRole("textbox", { name: "The question" }).fill("Can it be solved?");
    await page.getByLabel("Choice 2").fill("Never");
    await press(page, "Give it out");
    await page.getByText("Is it a correction, or new work?").waitFor();
    expect(await page.locator("dialog :is(a, textarea)").count()).toBe(0);
    await press(page, /^A correction/);
    await press(page, /^Never It now reads so/);
    const second = await linkGiven(page);
    expect([second.id, second.revision > first.revision]).toEqual([first.id, true]);
    expect(questionBlocks(second)).toMatchObject([
      { key: questionBlocks(first)[0]!.key, ask: { options: [{}, { text: "Never", was: "No" }] } },
    ]);

    await page.reload();
    await press(page, "Give it out");
    expect(await linkGiven(page)).toEqual(second);

    await page.getByLabel("The lesson’s title").fill("Week two");
    await press(page, "Give it out");
    await press(page, /^New work/);
    expect((await linkGiven(page)).id).not.toBe(first.id);
    await press(page, "Lessons");
    await press(page, /^Week one \(earlier version\)/);
    await press(page, "Give it out");
    const collect = await page.getByRole("link", { name: "Collect" }).getAttribute("href");
    const { id, revision } = second;
    expect(readLesson(sourceIn(collect!))).toMatchObject({ id, revision, hasKey: true });
  });

  it("asks from a deck’s Share too, and files the correction with the report", async () => {
    const page = await compose(HOMEWORK);
    await press(page, "Give it out");
    const first = await linkGiven(page);
    await page.getByLabel("The lesson’s title").fill("Week 1");
    const [deck] = await Promise.all([page.context().waitForEvent("page"), press(page, "Present")]);
    await press(deck, "Leave projector");
    await press(deck, "Share");
    const way = deck.getByRole("link", { name: "Say which in the composer" });
    await deck.goto((await way.getAttribute("href"))!);
    await press(deck, /^A correction/);
    expect(await linkGiven(deck)).toMatchObject({ id: first.id, title: "Week 1" });
    await page.goto(`${siteAddress()}report/`);
    await page.getByRole("heading", { name: "Week 1" }).waitFor();
  });

  it("makes new work of a changed ready-made lesson, and gives out no notes of unclear end", async () => {
    const text = readFileSync("content/lessons/sign-of-a-permutation.md", "utf8");
    const page = await compose(text);
    await page.getByLabel("The lesson’s title").fill("Mine");
    await press(page, "Give it out");
    expect(await page.locator("dialog .chosen").textContent()).toBe("Offline file");
    await page.getByRole("radio", { name: "Link" }).check();
    expect((await linkGiven(page)).id).not.toBe(readLesson(text).id);

    await page.getByRole("button", { name: "Plain text" }).click();
    await page.getByLabel("The lesson as text").fill("Hi\n\n```notes\nSay\n```\nx\n```\nFour\n```");
    await press(page, "Give it out");
    await page.locator("dialog").getByRole("alert").getByText("where these notes end").waitFor();
    expect(await page.locator("dialog :is(a, textarea, input)").count()).toBe(0);
  });

  it("presents at an address that is the pupils’ link, and keeps the notes through a reload", async () => {
    const page = await compose(`${HOMEWORK}\n---\n\nThe end`);
    const [deck] = await Promise.all([page.context().waitForEvent("page"), press(page, "Present")]);
    const addresses = [deck];
    // As the first release wrote it.
    const query = new URLSearchParams({ source: `${HOMEWORK}\n---\n\nThe end`, view: "deck" });
    addresses.push(await openPage(`embed/lesson/?${query}`));
    for (const own of addresses) {
      await own.getByLabel("Step", { exact: true }).selectOption("2");
      await expect.poll(() => own.evaluate("history.state.secret?.step")).toBe("2");
      expect(Object.keys(readQuery(new URL(own.url())))).toEqual(["source"]);
      expect(sourceIn(own.url())).toContain("Can it be");
      expect(sourceIn(own.url())).not.toMatch(/Say nothing|right:|Count the/);
      await own.reload();
      await own.locator(".fills-screen").getByText("The end").waitFor();
      await own.keyboard.press("PageUp");
      const [notes] = await Promise.all([own.waitForEvent("popup"), press(own, "Notes")]);
      await notes.getByText("Say nothing yet.").waitFor();
    }
    const pupil = await newPage();
    await pupil.goto(deck.url());
    await pupil.getByText("Week one").first().waitFor();
    expect(await pupil.locator(".lesson-deck").count()).toBe(0);
  });

  it("opens a draft of the first release, and loses no key to a tab that is closed at once", async () => {
    const page = await openPage("glossary/");
    await page.evaluate((stored) => void Object.assign(localStorage, stored), released);
    await page.goto(`${siteAddress()}compose/`);
    await page.getByRole("button", { name: "Plain text" }).click();
    const { text } = JSON.parse(released["oddswap-draft-mfa1b2c3"]);
    expect(await page.getByLabel("The lesson as text").inputValue()).toBe(text);
    await page.getByLabel("The lesson as text").press("Control+End");
    await page.keyboard.type("Last");
    await page.close();
    const next = await page.context().newPage();
    await next.goto(`${siteAddress()}glossary/`);
    await expect.poll(() => storedDrafts(next)).toMatchObject([{ text: `${text}Last` }]);
  });

  it("says when a step will not fit a projector, whatever its own screen", async () => {
    const long = "A line of its own.\n\n".repeat(20);
    const page = await openPage(`compose/#?source=${packSource(long)}`, {
      viewport: { width: 390, height: 2000 },
    });
    const warning = page.getByText("will not fit a projector");
    await warning.waitFor();
    const words = page.getByRole("textbox", { name: "Text" });
    await words.fill("Short.");
    await warning.waitFor({ state: "detached" });
    expect(await words.evaluate((own) => own.matches(":focus"))).toBe(true);
  });
});
