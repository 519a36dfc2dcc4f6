import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { findHandIns } from "#classroom/hand-in.ts";
import { fenced, SAMPLE } from "../../lessons/samples.ts";
import { violations } from "../../support/accessibility.ts";
import {
  button,
  describeInBrowser,
  newPage,
  openWidget,
  PHONE,
  resultOf,
  settled,
  siteAddress,
} from "../../support/browser.ts";
import { embedScript, openHost } from "../../support/host.ts";

const AFRESH = "Start afresh for somebody else";
const question = (lesson: Locator, number: number) =>
  lesson.locator(".lesson-question").nth(number - 1);

async function start(lesson: Locator, name: string) {
  await lesson.getByLabel("Your name").fill(name);
  await button(lesson, "Start").click();
}

describeInBrowser("a pupil", () => {
  it("does a homework on a shared tablet, across a reload, and hands it in", async () => {
    const { page, widget } = await openWidget("lesson", { source: SAMPLE }, PHONE);
    const puzzle = widget.locator("oddswap-puzzle");
    await start(widget, "Ada");
    await settled(puzzle);
    await puzzle.evaluate((element: any) => element.restore({ ...element.state, moves: "u" }));
    await button(widget, "Continue").click();
    await button(widget, "Continue").click();
    await question(widget, 5).getByRole("radio", { name: "Yes" }).check();
    await question(widget, 5).getByRole("radio", { name: "No" }).check();
    const ownSet = await question(widget, 2).locator(".question-picture").first().innerText();

    await page.reload();
    expect(await settled(widget)).toMatchObject({ step: 3, steps: 3, count: 5, asked: 1 });
    expect(await button(widget, "Show the solution").count()).toBe(0);
    await widget.getByLabel("Your name").fill("Ada Lee");
    await button(widget, "Hand in").click();
    const { handIn, ...result } = await resultOf(widget);
    expect(result).toMatchObject({ correct: 1, firstTime: 1 });
    const [found]: any[] = findHandIns(handIn);
    expect(Object.values(found.handIn.works)).toEqual([{ tries: [["No"]], hints: 0 }]);
    expect(await question(widget, 5).getByRole("radio", { name: "Yes" }).isDisabled()).toBe(true);
    await button(widget, "QR code").click();
    await widget.getByRole("img", { name: "QR code for your teacher" }).waitFor();
    expect((await resultOf(widget)).handIn).toBe(handIn);
    expect(await violations(page)).toEqual([]);

    await button(widget, AFRESH).click();
    await start(widget, "Ben");
    expect(await settled(puzzle)).toMatchObject({ moveCount: 0 });
    expect(await resultOf(widget)).toMatchObject({ step: 1, asked: 0 });
    await button(widget, "Whose work: Ben").click();
    await button(widget, AFRESH).click();
    await start(widget, " ADA ");
    await button(widget, "Carry on as Ada Lee").click();
    await expect.poll(async () => (await resultOf(widget)).handIn).toBe(handIn);
    await button(widget, "Previous step").click();
    await button(widget, "Previous step").click();
    expect(await settled(puzzle)).toMatchObject({ moveCount: 1 });

    const other = await openWidget("lesson", { source: SAMPLE, step: "3" });
    await start(other.widget, "ada");
    const picture = question(other.widget, 2).locator(".question-picture").first();
    await expect.poll(() => picture.innerText()).toBe(ownSet);
  });

  it("gets the page to print in the language that they chose, and can choose again there", async () => {
    const { page, widget } = await openWidget("lesson", { source: SAMPLE });
    await widget.getByText("English · ").click();
    await widget.getByRole("radio", { name: "Español" }).click();
    const query = new URLSearchParams({ source: SAMPLE, view: "page" });
    await page.goto(`${siteAddress()}embed/lesson/?${query}`);
    await button(widget, "Imprimir").waitFor();
    await widget.getByText("English · ").click();
    await widget.getByRole("radio", { name: "English" }).click();
    await button(widget, "Print").waitFor();
    await page.emulateMedia({ media: "print" });
    expect(await widget.getByText("English · ").isVisible()).toBe(false);
  });

  it("is warned when nothing can be saved, and can still hand in, again and again", async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    const source = fenced("~~~ask\nquestion: Two and two?\nnumber: 4\n~~~");
    await page.goto(`${siteAddress()}embed/lesson/#?${new URLSearchParams({ source })}`);
    const lesson = page.locator("oddswap-lesson");
    await lesson.getByText("Your work is not being saved here.").waitFor();
    await button(lesson, "Hand in").click();
    await lesson.getByText("Type your name first.").waitFor();
    await lesson.getByLabel("Your name").fill("Cy");
    const codes = [];
    for (const answer of ["5", "4"]) {
      await lesson.getByLabel("Your answer").fill(answer);
      await button(lesson, "Check").click();
      expect((await resultOf(lesson)).handIn).toBeUndefined();
      await button(lesson, "Hand in").click();
      codes.push(await lesson.getByLabel("Your code").inputValue());
    }
    const [first, second]: any[] = findHandIns(codes.join(" "));
    expect(second.handIn.id).toBe(first.handIn.id);
    expect(await resultOf(lesson)).toMatchObject({ correct: 1, firstTime: 0, handIn: codes[1] });
  });

  it("sees the sound parts of a hostile lesson in a host’s page, and nothing in it runs", async () => {
    const { page } = await openHost(`<oddswap-lesson></oddswap-lesson>${embedScript()}`);
    const lesson = page.locator("oddswap-lesson");
    const source = fenced(
      "<b onclick=x>A</b> [B](javascript:x) ![C](https://example.org/c.png) $\\href{javascript:x}{D}$ $\\frac12$\n" +
        "~~~puzzle\nonclick: x\n~~~\n~~~figure-sort-row\n~~~",
    );
    await lesson.evaluate((element, text) => element.setAttribute("source", text), source);
    await lesson.locator("oddswap-figure-sort-row [data-live]").waitFor();
    await lesson.locator("math mfrac").waitFor();
    expect(await settled(lesson)).toMatchObject({ status: "error", steps: 1 });
    expect((await resultOf(lesson)).message).toMatch(/^Line 3: /);
    await lesson.getByText("<b onclick=x>A</b>").waitFor();
    expect(
      await lesson.locator('[onclick], [href^="javascript"], img, oddswap-puzzle').count(),
    ).toBe(0);
  });

  it("gets a worksheet with every question, a key on request, and no notes", async () => {
    const { widget } = await openWidget("lesson", { source: SAMPLE, view: "page" });
    await widget.getByText("Does failing for an hour").waitFor();
    expect(await widget.locator(".lesson-page-key").count()).toBe(0);
    await widget.getByLabel("With a key").check();
    expect(await widget.locator(".lesson-page-key li").count()).toBe(5);
    expect(await widget.getByText("five minutes").count()).toBe(0);
  });

  it("prints a worksheet with no buttons, and no heading but its own", async () => {
    const source = fenced("---\noddswap: 1\ntitle: Sheet\n---\n\n~~~parity\n~~~");
    const { page, widget } = await openWidget("lesson", { source, view: "page" });
    await button(widget, "Show the answer").waitFor();
    await page.emulateMedia({ media: "print" });
    expect(await button(widget, "Show the answer").count()).toBe(0);
    expect(await page.locator("h1").isVisible()).toBe(false);
  });

  it("keeps what was typed in a calculator when the lesson is redrawn", async () => {
    const source = fenced("---\noddswap: 1\n---\n\n~~~permutation\nvalue: (1 2)\n~~~");
    const { widget } = await openWidget("lesson", { source });
    const calculator = widget.locator("oddswap-permutation");
    const field = calculator.locator("[name=value]");
    await field.fill("(1 2 3)");
    await field.pressSequentially("(4 5)");
    expect(await settled(calculator)).toMatchObject({ status: "ready", sign: -1 });
    expect(await field.inputValue()).toBe("(1 2 3)(4 5)");
  });
});
