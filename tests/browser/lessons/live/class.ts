import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { CHROMIUM } from "../../../../scripts/chromium.ts";
import { press, textSavedBy } from "../../../support/browser.ts";
import { launchForClass, LESSON, startServer } from "../../../support/classroom.ts";

export const CODE = "BCDFGH";

let browser: Browser;
let problems: string[];
export let server: Awaited<ReturnType<typeof startServer>>;

/** Each test has a server of its own, and each page is another device. */
export function describeLive(name: string, tests: () => void) {
  describe.skipIf(!CHROMIUM)(name, () => {
    beforeAll(async () => void (browser = await launchForClass()));
    beforeEach(async () => void ([server, problems] = [await startServer(), []]));
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await server.stop();
      expect(problems).toEqual([]);
    });
    afterAll(() => browser?.close());
    tests();
  });
}

export async function open(route: string, site = server.site) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (failure) => problems.push(String(failure.error().stack)));
  context.on("dialog", () => problems.push("A name ran as a script."));
  const page = await context.newPage();
  await page.goto(site + route);
  return page;
}

export async function follow(page: Page, link: string) {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: link }).click();
  return opened;
}

export async function join(name: string, page?: Page) {
  page ??= await open(CODE);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

export function teach(text = LESSON) {
  server.open(CODE, text);
  return open(`report/#?room=${CODE}&key=${server.key}`);
}

export const csvOf = (teacher: Page) => textSavedBy(teacher, "CSV");
