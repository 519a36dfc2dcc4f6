import type { Locator, Page } from "playwright-core";
import { findHandIns } from "#classroom/hand-in.ts";
import { fenced } from "../../lessons/samples.ts";
import { openPage, press, resultOf, settled, siteAddress } from "../../support/browser.ts";

export const WEEK = fenced(`---
title: Homework
mode: homework
---

Look.

---

~~~puzzle
board: 1 2 3 / 4 5 6 / 7 0 8
locked: true
~~~

---

~~~ask
question: How many swiches?
right: 5 | Well counted.
wrong: 4 | Count again.
solution: Take one away.
~~~
`);
export const PRACTICE = WEEK.replace("mode: homework", "mode: practice");

export const choice = (lesson: Locator, name: string) => lesson.getByRole("radio", { name });
export const textOf = (lesson: Locator) => lesson.locator("[data-live]").first().innerText();
export const handInOf = async (lesson: Locator) =>
  (findHandIns((await resultOf(lesson)).handIn)[0] as any).handIn;

export async function tablet(storage = {}) {
  const page = await openPage("sources/");
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  return page;
}

export async function open(page: Page, source: string, more = "") {
  await page.goto("about:blank");
  await page.goto(`${siteAddress()}embed/lesson/#?source=${source}${more}`);
  const lesson = page.locator("oddswap-lesson");
  await settled(lesson);
  return lesson;
}

export async function handIn(lesson: Locator, name: string) {
  await lesson.getByLabel("Your name").fill(name);
  await press(lesson, "Hand in");
}
