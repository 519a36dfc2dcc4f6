import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import type { FrameLocator, Page } from "playwright-core";
import { t } from "#words/message.ts";
import { inLanguage } from "../../../../src/locales/page-language.ts";
import { fenced } from "../../../lessons/samples.ts";
import { newPage, savedBy } from "../../../support/browser.ts";
import { mockPlatform } from "../../../support/platform.ts";
import { scratchFolder } from "../../../support/scratch.ts";

export const LESSON = fenced(`---
title: Odd & even
mode: homework
---

~~~notes
Hush.
~~~

~~~ask
question: How many switches sort $2, 1$?
number: 1
~~~

---

~~~ask
question: Is a switch odd?
right: Yes
wrong: No
~~~

---

~~~exercise
kind: solvable
count: 1
own-set: true
~~~
`);

/** Spelt out again from the standards, so that a slip in the product's table shows. */
export const NAMES = {
  "1.2": {
    learner: { "cmi.core.student_id": "s17", "cmi.core.student_name": "Lovelace, Ada" },
    status: "cmi.core.lesson_status",
    raw: "cmi.core.score.raw",
    exit: "cmi.core.exit",
    time: "cmi.core.session_time",
    mode: "cmi.core.lesson_mode",
    second: { "cmi.interactions.1.student_response": "No", "cmi.interactions.1.result": "wrong" },
  },
  "2004": {
    learner: { "cmi.learner_id": "s17", "cmi.learner_name": "Lovelace, Ada" },
    status: "cmi.completion_status",
    raw: "cmi.score.raw",
    exit: "cmi.exit",
    time: "cmi.session_time",
    mode: "cmi.mode",
    second: {
      "cmi.interactions.1.learner_response": "No",
      "cmi.interactions.1.result": "incorrect",
      "cmi.score.scaled": "0.3333",
    },
  },
};
export const PRACTICE = LESSON.replace("mode: homework\n", "");
export const MARKING = /Right\.|Your mark is|Show the solution/;
export const STRANDED = "This has not reached your teacher.";
export const WARNING = "Your work is not being saved here";

export const cwd = scratchFolder();
writeFileSync(join(cwd, "a.md"), LESSON);
export const command = (...args: string[]) =>
  spawnSync(process.execPath, [resolve("lib/oddswap.js"), "lesson", "a.md", ...args], {
    cwd,
    encoding: "utf8",
  });

export const said = (tag: string, english: string) => inLanguage(tag, () => t(english));
export const pageIn = (zip: Uint8Array) => unzipSync(zip)["index.html"]!;

export const answerFirst = (lesson: Page | FrameLocator) =>
  lesson.getByLabel("Your answer").fill("1");

/** A platform with a learner in it, and the command's package of a lesson. */
export async function platformWith(text: string, version: "1.2" | "2004", cmi = {}, attempt = 1) {
  writeFileSync(join(cwd, "b.md"), text);
  const words = ["lesson", "b.md", "--scorm", "c.zip", "--scorm-version", version];
  spawnSync(process.execPath, [resolve("lib/oddswap.js"), ...words], { cwd });
  const platform = await mockPlatform(readFileSync(join(cwd, "c.zip")), version);
  const { saved, address } = Object.assign(platform, { attempt });
  Object.assign(saved, NAMES[version].learner, cmi);
  const page = await newPage();
  await page.goto(address);
  return { saved, page, lesson: page.frameLocator("iframe") };
}

export async function saveScorm(page: Page, version: string) {
  await page.getByRole("radio", { name: "SCORM" }).check();
  await page.getByRole("radio", { name: version }).check();
  return readFileSync(await savedBy(page, "Download"));
}
