import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { readLesson } from "#lessons/lesson.ts";
import { packSource, unpackSource } from "#lessons/source.ts";
import { homeworks, SECRET, SECRET_OR_KEY } from "../../lessons/secrets.ts";
import {
  describeInBrowser,
  openPage,
  openWidget,
  savedBy,
  settled,
  textSavedBy,
} from "../../support/browser.ts";
import { scratchFolder } from "../../support/scratch.ts";

const isAsking = (text: string) => readLesson(text).faults.length === 0 && /7391/.test(text);
const SAMPLES = await fc.sample(homeworks().filter(isAsking), { numRuns: 2 });

/** The packed lessons in an export, of which it must have one, and all its words but the scripts. */
function opened(text: string) {
  const packed = [...text.matchAll(/source="?(LESSON1\w+)/g)].map(([, own]) => unpackSource(own));
  expect(packed[0]).toContain("Begin.");
  return [...packed, text.replace(/<(script|style)[^]*?<\/\1>|LESSON1\w+/g, "")].join("\n");
}

const unzipped = (path: string) =>
  Object.values(unzipSync(readFileSync(path)))
    .map((bytes) => strFromU8(bytes))
    .join("\n");

describeInBrowser("a homework’s notes, comments and key", () => {
  it.each(SAMPLES)("are in nothing that the composer gives out: %#", async (text) => {
    const page = await openPage(`compose/#?source=${packSource(text)}`);
    const dialog = page.locator("dialog");
    const way = (name: string) => dialog.getByText(name, { exact: true }).click();
    await page.getByRole("button", { name: "Give it out" }).click();
    // The QR code is this same link.
    await way("Link");
    const given = [await dialog.getByLabel("The link for pupils").inputValue()];
    await way("Embed");
    given.push(await dialog.locator("textarea").inputValue());
    await way("Use a script instead of an iframe");
    given.push(await dialog.locator("textarea").inputValue());
    await way("Offline file");
    given.push(await textSavedBy(dialog, "For pupils, without notes"));
    expect(given.map(opened).join()).not.toMatch(SECRET_OR_KEY);
    // A platform marks the work itself, so its package has the key.
    await way("SCORM");
    expect(opened(unzipped(await savedBy(dialog, "Download")))).not.toMatch(SECRET);

    const { widget } = await openWidget("lesson", { source: packSource(text), view: "page" });
    await settled(widget);
    const paper = await widget.locator(".lesson-page").innerText();
    expect(paper).toContain("Begin.");
    expect(paper).not.toMatch(SECRET_OR_KEY);
  });

  it("are in nothing that the command writes", () => {
    const folder = scratchFolder(onTestFinished);
    const [file, html, zip] = ["a.md", "a.html", "a.zip"].map((name) => join(folder, name));
    const args = ["lib/oddswap.js", "lesson", file, "--html", html, "--scorm", zip];
    const run = () => execFileSync(process.execPath, args, { stdio: "pipe" });
    writeFileSync(file, SAMPLES[0]);
    run();
    expect(opened(readFileSync(html, "utf8"))).not.toMatch(SECRET_OR_KEY);
    expect(opened(unzipped(zip))).not.toMatch(SECRET);
    writeFileSync(file, "Begin.\n\n```notes\nHUSH\n```\nHUSH\n```\nHUSH\n```");
    expect(run).toThrow(/Line 3: It is not clear where these notes end/);
  });
});
