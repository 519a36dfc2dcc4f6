import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { packSource } from "#lessons/source.ts";
import { PUPILS } from "../../classroom/report/class.ts";
import { EXPLANATIONS } from "../../classroom/report/explanations.ts";
import { answering, ask, lessonOf } from "../../classroom/report/teacher.ts";
import { violations } from "../../support/accessibility.ts";
import { describeInBrowser, openPage, press, see, textSavedBy } from "../../support/browser.ts";

const LESSON = lessonOf(
  "The last swap\nmode: homework",
  "```exercise\nkind: product\nproblem: (1 2 3)(2 4)\n```",
  ask(
    "Why can 14 and 15 not be exchanged?",
    "marks: 3",
    "solution: The blank needs an even number of moves.",
  ),
);
const codes = await Promise.all(
  PUPILS.map(({ name }, n) =>
    answering(LESSON, name, [n % 3 ? true : "(1 2 4 3)", EXPLANATIONS[n]![0]]),
  ),
);
const openReport = (count: number) =>
  openPage(`report/#?source=${packSource(LESSON)}&add=${codes.slice(0, count).join("+")}`);

const csvOf = async (page: Page) => (await textSavedBy(page, "CSV")).split("\r\n").slice(1, -1);

describeInBrowser("the markbook", () => {
  it("marks and comments on thirty explanations from the keyboard, in 45 actions and three typed comments", async () => {
    const page = await openReport(30);
    let actions = 1;
    const key = (name: string) => (actions++, page.keyboard.press(name));
    await press(page, "Mark 30 answers");
    const dialog = page.getByRole("dialog");
    await dialog.getByText("The blank needs an even number").waitFor();
    expect(await violations(page)).toEqual([]);
    const typed: string[] = [];
    const letters = (text: string) => text.toLowerCase().replace(/\W/g, "");
    for (let left = EXPLANATIONS.length; left > 0;) {
      await see(page, new RegExp(`\\b${left} left to mark`));
      const words = await dialog.locator("dd").innerText();
      left -= EXPLANATIONS.filter(([own]) => letters(own) === letters(words)).length;
      const [, marks, comment] = EXPLANATIONS.find(([own]) => own === words)!;
      if (comment && !typed.includes(comment)) {
        typed.push(comment);
        await key("/");
        await page.keyboard.type(comment);
        await key("Enter");
        await dialog.getByRole("button", { name: comment }).waitFor();
      } else if (comment) await key("abc"[typed.indexOf(comment)]!);
      await key(String(marks));
    }
    await see(page, "0 left to mark");
    await key("Escape");
    expect([actions, typed.length]).toEqual([45, 3]);

    await page.reload();
    const rows = await csvOf(page);
    for (const [n, { name }] of PUPILS.entries()) {
      expect(rows.find((row) => row.includes(`${name},`))).toContain(
        `,${EXPLANATIONS[n]![1] + Number(n % 3 > 0)},4,`,
      );
    }

    await press(page, "Give back");
    await page.getByLabel("Pupil", { exact: true }).selectOption({ label: "Jun" });
    const link = await page.getByLabel("The link for Jun").inputValue();
    const pupil = await openPage(link.slice(link.indexOf("slip/")));
    await see(pupil, "Where does the blank end up?");
    expect(await pupil.locator(".slip").innerText()).toMatch(
      /^Jun\s+The last swap\s+2\/4[^]*Multiplied in the other order[^]*One more/,
    );
    await pupil.getByText("A model answer").click();
    await see(pupil, "The blank needs an even number");
    expect(await violations(pupil)).toEqual([]);
  });

  it("hides names, undoes a mark, and accepts an answer for everybody", async () => {
    const page = await openReport(4);
    await press(page, "Mark 4 answers");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Hide names").check();
    const first = await dialog.locator("dd").innerText();
    expect(await dialog.innerText()).not.toMatch(/Ada|Bilal|Chloë|Dmytro/);
    await press(page, "3");
    await see(page, "3 left to mark");
    await dialog.getByRole("button", { name: "Undo" }).click();
    await see(page, "4 left to mark");
    expect(await dialog.locator("dd").innerText()).toBe(first);
    await dialog.getByLabel("Your comment").fill("Left in the box");
    await page.keyboard.press("Escape");
    await see(page, "Changed a comment.");

    await press(page, "Question 1");
    await press(page, "Accept it for everybody");
    await see(page, "The average score is 100%.");
  });

  it("asks about words that may be notes before it makes a link for the class", async () => {
    const doubted = packSource(`${LESSON}\n\n???\n\nGive them a minute.`);
    const page = await openPage(`report/#?source=${doubted}&add=${codes[0]}`);
    await press(page, "Give back");
    await see(page, "Who are these words for?");
    expect(await page.getByLabel("The link that gives it back").count()).toBe(0);
    await press(page, "For me alone");
    await page.getByRole("radio", { name: "One link for the class" }).check();
    await page.getByLabel("The link that gives it back").waitFor();
  });

  it("takes a class list, asks about one name, follows the class and deletes a pupil", async () => {
    const page = await openReport(3);
    await page.getByText("Class lists, renaming and removing").click();
    await press(page, "Add a class list");
    await page.getByLabel("The class’s name").fill("9B");
    await page.getByLabel("Paste the names").fill("ADA\nBilal Khan\nChloe\nDmytro");
    await press(page, "Add 4 pupils");
    await press(page, "Say who they are");
    await press(page, "Remember these");
    await see(page, "Not handed in (1): Dmytro.");
    expect((await csvOf(page)).map((row) => row.split(",", 2).join())).toEqual([
      "ADA,0",
      "Bilal Khan,1",
      "Chloe,1",
      "Dmytro,",
    ]);

    await press(page, "Across lessons");
    await see(page, "Multiplied in the other order");
    expect(await violations(page)).toEqual([]);
    await press(page, "ADA");
    await press(page, "Delete this pupil and their work");
    await press(page, "Back to the lesson");
    await page.getByLabel("Class", { exact: true }).selectOption({ label: "Everybody" });
    await see(page, "2 pupils have handed in.");
  });
});
