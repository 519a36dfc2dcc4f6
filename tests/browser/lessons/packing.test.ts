import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { packSource } from "#lessons/source.ts";
import { fenced } from "../../lessons/samples.ts";
import { describeInBrowser, drawn, newPage, openPage, textSavedBy } from "../../support/browser.ts";
import { scratchFolder } from "../../support/scratch.ts";

const LESSON = fenced(`---
title: Odd & even
---

Tiles &amp; switches: $k - 1$.

~~~puzzle
size: 3x3
~~~

~~~exercise
kind: sign
count: 1
~~~
`);

const cwd = scratchFolder();

function made(text: string) {
  writeFileSync(join(cwd, "a.md"), text);
  const words = ["lesson", "a.md", "--html", "a.html"];
  execFileSync(process.execPath, [resolve("lib/oddswap.js"), ...words], { cwd });
  return join(cwd, "a.html");
}

describeInBrowser("an offline file", () => {
  it("is the same from the command as from the composer, byte for byte", async () => {
    const page = await openPage(`compose/#?source=${packSource(LESSON)}`);
    await page.getByRole("button", { name: "Give it out" }).click();
    await page.getByRole("radio", { name: "Offline file" }).check();
    const theirs = await textSavedBy(page, /pupils/);
    const ours = readFileSync(made(LESSON), "utf8");
    const chunks = (file: string) => file.match(/[\w/.-]+(?=":\{needs:)/g);
    expect(chunks(ours)).toEqual(chunks(theirs));
    expect(ours === theirs).toBe(true);
  });

  it.each([
    ["a lesson's file", () => made(LESSON)],
    ["the composer", () => resolve("dist/compose/index.html")],
  ])("leaves storage alone until Chromium has it ready: %s, from a disk", async (_, path) => {
    const page = await newPage({ locale: "es" });
    await page.addInitScript(`
      const storage = localStorage;
      window.touches = 0;
      Object.defineProperty(window, "localStorage", { get: () => (touches++, storage) });
      const answer = new Promise((resolve) => (window.answer = resolve));
      indexedDB.databases = () => answer;`);
    await page.goto(pathToFileURL(path()).href);
    await drawn(page);
    expect(await page.evaluate("touches")).toBe(0);
    await page.evaluate("answer([])");
    await page.locator("[data-live]").first().waitFor();
    await expect.poll(() => page.evaluate("touches")).toBeGreaterThan(0);
  });
});
