import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { readLesson } from "#lessons/lesson.ts";
import { packSource } from "#lessons/source.ts";
import { violations } from "../../support/accessibility.ts";
import { describeInBrowser, openPage, settled, siteAddress } from "../../support/browser.ts";
import { storedDrafts } from "../../support/drafts.ts";
import { scratchFolder } from "../../support/scratch.ts";

const scratch = scratchFolder();

const DOT =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true }).first();
const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).click();
const stepNames = (page: Page) => page.locator(".compose-rail li span").allTextContents();
const drafts = async (page: Page) => (await storedDrafts(page)).map(({ text }) => text).sort();

async function saved(scope: Page | Locator, name: string) {
  const page = "page" in scope ? scope.page() : scope;
  const [file] = await Promise.all([page.waitForEvent("download"), button(scope, name).click()]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function tapCell(board: Locator, cell: number) {
  const { width, height } = (await board.boundingBox())!;
  const [x, y] = [((cell % 3) + 0.5) / 3, (Math.floor(cell / 3) + 0.5) / 3];
  await board.click({ position: { x: x * width, y: y * height } });
}

const WRITTEN = `---
oddswap: 1
title: Two tiles
mode: homework
---

## Try it

Put **14** first, in $\\frac{n!}{2}$ ways. [Help](https://example.org)![A dot](data:image/png;base64,${DOT})

\`\`\`parity
hide-controls: true
board: 2 1 3 / 4 5 6 / 7 8 0
hide-answer: true
\`\`\`

\`\`\`notes
Say nothing yet.
\`\`\`

---

\`\`\`ask
question: Does failing prove it?
wrong: Yes | Try longer.
right: No
\`\`\`

---

\`\`\`exercise
kind: cycles
problem: 3 2 1 / 4 6 0 / 7 5 8
\`\`\`
`;

describeInBrowser("the composer", () => {
  it("takes a new teacher from a blank page to a lesson, with keys for nothing but words", async () => {
    const page = await openPage("compose/", { viewport: { width: 1280, height: 720 } });
    const [card, add] = [page.locator(".compose-card"), page.locator(".compose-add")];
    const type = (words: string) => page.keyboard.type(words);
    async function done() {
      await button(page, "Done").click();
      await page.locator("dialog").waitFor({ state: "detached" });
    }

    await page.getByLabel("The lesson’s title").fill("Two tiles");
    await button(page, "Heading").click();
    await type("Try it\nPut ");
    await button(page, "Bold").click();
    await type("14 ");
    await button(page, "Bold").click();
    await type("first, in ");
    await button(page, "Formula").click();
    await button(page, "Fraction").click();
    await done();
    await type(" ways. ");
    await button(page, "Link").click();
    await page.getByLabel("Web address").fill("example.org");
    await page.getByLabel("Words to show").fill("Help");
    await done();
    await button(page, "Picture").click();
    const dot = { name: "dot.png", mimeType: "image/png", buffer: Buffer.from(DOT, "base64") };
    await page.locator("dialog [type=file]").setInputFiles(dot);
    await page.getByLabel("What it shows").fill("A dot");
    await done();

    await button(add, "Notes").click();
    await type("Say nothing yet.");
    await button(add, "Widget or figure").click();
    await page.locator("main").getByLabel("Search").fill("widgets can it be");
    await page.locator(".thumbnail oddswap-parity .board").first().waitFor();
    await button(page.locator(".gallery"), "Can it be solved?").click();
    await card.locator("oddswap-parity summary").first().click();
    await card.locator("[name=board]").fill("1 2 3 / 4 5 6 / 7 8 0");
    for (const cell of [0, 1]) await tapCell(card.locator(".board-floor").first(), cell);
    await card.getByText("What pupils may see and change").click();
    await page.getByLabel("Hide the answer until asked").check();

    await button(page, "New step").click();
    await button(add, "Question").click();
    await button(page, /^My own board/).click();
    await page.getByLabel("What to ask").selectOption("Write the cycles");
    for (const cell of [0, 2]) await tapCell(card.locator(".board-floor"), cell);
    await expect.poll(() => page.locator(".compose-key").innerText()).toContain("(1 3)");
    expect(await page.locator(".compose-marking").innerText()).toContain("backwards");

    await button(page, "New step").click();
    await button(add, "Question").click();
    await button(page, /^Multiple choice/).click();
    await type("Does failing prove it?");
    await page.locator(".compose-preview").getByText("Tick the choice that is right.").waitFor();
    expect(await page.locator(".compose-preview .fault, .compose-card .fault").count()).toBe(0);
    await page.getByLabel("Choice 1").fill("Yes");
    await page.getByLabel("Your reply").first().fill("Try longer.");
    await page.getByLabel("Choice 2").fill("No");
    await card.getByText("Tick the choice that is right.").waitFor();
    await card.getByLabel("Right").nth(1).check();
    await button(page, "Try it").click();
    await page.locator("dialog").getByRole("radio", { name: "Yes" }).check();
    await button(page.locator("dialog"), "Check").click();
    await page.locator("dialog").getByText("Try longer.").waitFor();
    await button(page, "Close").click();
    await done();
    await page.locator(".compose-rail li").nth(2).dragTo(page.locator(".compose-rail li").nth(1));
    await button(page, "Move, copy or delete this step").click();
    await button(page, "Delete this step").click();
    await button(page, "Undo").click();
    await page.locator(".compose-preview").getByText("Does failing prove it?").waitFor();
    expect(await violations(page)).toEqual([]);

    await page.reload();
    await page.getByRole("heading", { name: "Step 2 of 3" }).waitFor();
    expect(page.url()).toBe(`${siteAddress()}compose/`);
    await button(page, "Give it out").click();
    await page.getByLabel("Homework").check();
    await expect.poll(() => drafts(page)).toEqual([WRITTEN]);
    const link = async () => new URL(await page.getByLabel("The link for pupils").inputValue());
    await expect
      .poll(async () => readLesson((await link()).searchParams.get("source")!))
      .toMatchObject({
        title: "Two tiles",
        mode: "homework",
        hasKey: false,
      });
    await choose(page, "QR code");
    await page.getByRole("img", { name: "QR code that opens Two tiles" }).waitFor();
    expect(await page.getByText("Each pupil ends with a code").count()).toBe(1);
    await choose(page, "SCORM");
    await page.getByText("Each pupil ends with a code").waitFor({ state: "detached" });
    await choose(page, "Offline file");
    const file = await saved(page, "For pupils, without notes");
    await button(page, "Close").click();

    const [deck] = await Promise.all([
      page.context().waitForEvent("page"),
      button(page, "Present").click(),
    ]);
    await deck.locator(".fills-screen").getByText("Try it").waitFor();
    await page.context().setOffline(true);
    await deck.goto(pathToFileURL(file).href);
    const lesson = deck.locator("oddswap-lesson");
    expect(await settled(lesson)).toMatchObject({ status: "ready", steps: 3, count: 2 });
    await lesson.locator("mfrac").waitFor();
    await lesson.locator("oddswap-parity .board").first().waitFor();
  });

  it("adds from Share once, keeps tabs in step, and opens links and files as new drafts", async () => {
    const page = await openPage(`compose/#?source=${packSource("First")}`, {
      viewport: { width: 820, height: 1000 },
    });
    await expect.poll(() => stepNames(page)).toEqual(["First"]);
    const other = await page.context().newPage();
    await other.goto(
      `${siteAddress()}compose/#?add=puzzle&settings=size%3D3x3%26onclick%3Dalert(1)`,
    );
    await expect.poll(() => stepNames(page)).toEqual(["First", "Sliding puzzle"]);
    await other.reload();
    await other.getByText("There is no setting “onclick”").waitFor();
    expect(await other.locator("[onclick]").count()).toBe(0);
    expect(await stepNames(other)).toEqual(["First", "Sliding puzzle"]);
    await other.close();

    await button(page, "Plain text").click();
    await button(page, /^Line 12: There is no setting/).click();
    await page.keyboard.type("locked: true");
    await page.locator(".compose-mend").waitFor({ state: "detached" });
    await expect.poll(async () => (await drafts(page))[0]).toContain("locked: true");
    const [mended] = await drafts(page);
    expect(mended).toContain("size: 3x3\nlocked: true\n```");
    await page.keyboard.press("Control+z");
    await page.locator(".compose-mend").waitFor();
    await page.keyboard.press("Control+y");

    await button(page, "Lessons").click();
    expect(readFileSync(await saved(page, "Save to a file"), "utf8")).toBe(mended);
    const open = (text: string) =>
      page
        .locator("dialog [type=file]")
        .first()
        .setInputFiles({ name: "a.md", mimeType: "text/plain", buffer: Buffer.from(text) });
    await open("Step\n---\n".repeat(201));
    await page.getByRole("alert").getByText("more than 200 steps").waitFor();
    await open("Second");
    await expect.poll(() => drafts(page)).toEqual([mended, "Second"]);

    await button(page, "Lessons").click();
    await button(page.locator(".compose-draft").last(), "Delete “Untitled lesson”").click();
    await button(page, "Close").click();
    await expect.poll(() => drafts(page)).toEqual(["Second"]);
    await button(page, "Lessons").click();
    await button(page, "Bring back “Untitled lesson”").click();
    await expect.poll(() => drafts(page)).toEqual([mended, "Second"]);
    await button(page, "Close").click();

    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await page.getByLabel("The lesson’s title").fill("Unsaved");
    await page.getByText("This draft is not being saved").waitFor();
    expect(readFileSync(await saved(page, "Save to a file"), "utf8")).toContain("title: Unsaved");
    await button(page, "Lessons").click();
    await button(page, "Blank lesson").click();
    await page.getByText("Another draft is not saved").waitFor();
    await button(page, "Lessons").click();
    await button(page, /^Unsaved .* Not saved$/).waitFor();
    expect(readFileSync(await saved(page.locator("dialog"), "Back up"), "utf8")).toContain(
      "title: Unsaved",
    );
  });
});
