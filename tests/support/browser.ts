import { readFileSync } from "node:fs";
import { join } from "node:path";
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  FrameLocator,
  Locator,
  Page,
} from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished } from "vitest";
import { seededRandom } from "#maths/random.ts";
import { CHROMIUM, launchChromium } from "../../scripts/chromium.ts";
import { serve, type Serving } from "../../src/cli/serve.ts";
import { scratchFolder } from "./scratch.ts";

/** May name another build to test, such as an earlier release. */
const DIST = process.env.DIST ?? "dist";

export const PHONE = { viewport: { width: 390, height: 664 } };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

let browser: Browser;
let serving: Serving;
let problems: string[] = [];

/** A suite that has Chromium and the built site. Any uncaught error in a page fails its test. */
export function describeInBrowser(name: string, suite: () => void) {
  describe.skipIf(!CHROMIUM)(name, () => {
    beforeAll(async () => {
      [browser, serving] = await Promise.all([launchChromium(), serve(DIST, "127.0.0.1", 0)]);
    });
    afterEach(async () => {
      const pages = browser.contexts().flatMap((context) => context.pages());
      await Promise.allSettled(pages.map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
      await Promise.all(browser.contexts().map((context) => context.close()));
      const seen = problems;
      problems = [];
      expect(seen).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      serving?.server.close();
    });
    suite();
  });
}

export const siteAddress = () => serving.address;

/**
 * Tests press Shuffle and are dealt their own sets, so every page's chance is seeded. A tab
 * counts its loads in its name, so that ids drawn after a reload are still new.
 */
async function seedChance(context: BrowserContext) {
  const { currentTestName } = expect.getState();
  const seed = [process.env.SEED ?? 1880, currentTestName, browser.contexts().length].join();
  await context.addInitScript(`
    if (self === top && /^\\d*$/.test(self.name)) self.name = Number(self.name) + 1;
    Math.random = (${seededRandom})(${JSON.stringify(seed)} + self.name);`);
}

/** The loader's scripts have whole addresses, and stay in the page only until they arrive. */
const ON_ITS_WAY = 'script[src^="file:"], script[src^="http:"]';
export const isFetching = (page: Page) =>
  page.evaluate((own) => Boolean(document.querySelector(own)), ON_ITS_WAY);

/** Waits until one of our pages has all the code that it has asked for, and has drawn with it. */
export function drawn(page: Page) {
  return page.evaluate(async (own) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (let calm = 0; calm < 2; calm = document.querySelector(own) ? 0 : calm + 1) await frame();
  }, ON_ITS_WAY);
}

export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(60_000);
  // As if from another of our pages. A busy machine would otherwise pass for a slow link, where fonts come late.
  await context.addInitScript(
    `Object.defineProperty(document, "referrer", { value: location.origin, configurable: true })`,
  );
  context.on("weberror", (failure) => problems.push(String(failure.error().stack)));
  context.on("request", (request) => {
    const isOurs = /^(http:\/\/(127\.0\.0\.1|localhost):|file:|data:|blob:)/.test(request.url());
    if (!isOurs) problems.push(`Asked another host for ${request.url()}`);
  });
  await seedChance(context);
  return context.newPage();
}

/** Opens a route of the built site, such as `switches-and-cycles/`. */
export async function openPage(route: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await newPage(options);
  await page.goto(siteAddress() + route);
  return page;
}

export const button = (within: Page | Locator | FrameLocator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const press = (...where: Parameters<typeof button>) => button(...where).click();

export const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Presses a button that saves a file, and gives that file's path. */
export async function savedBy(...where: Parameters<typeof button>) {
  const saving = button(...where)
    .page()
    .waitForEvent("download");
  const [file] = await Promise.all([saving, press(...where)]);
  const path = join(scratchFolder(onTestFinished), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export const textSavedBy = async (...where: Parameters<typeof button>) =>
  readFileSync(await savedBy(...where), "utf8");

export const stateOf = (widget: Locator): Promise<any> =>
  widget.evaluate((element: any) => element.state);

/** The widget's result as it stands. */
export const resultOf = (widget: Locator): Promise<any> =>
  widget.evaluate((element: any) => element.result);

export const expectResult = (widget: Locator, fields: object) =>
  expect.poll(() => resultOf(widget)).toMatchObject(fields);

/** The widget's result once it has stopped working. */
export async function settled(widget: Locator): Promise<any> {
  await widget.waitFor({ state: "attached" });
  const status = async () => (await resultOf(widget))?.status ?? "working";
  await expect.poll(status, { timeout: 120_000 }).not.toBe("working");
  return resultOf(widget);
}

/** Scrolls to a widget or figure of a page and waits for it to come alive. */
export async function wake(page: Page, id: string): Promise<Locator> {
  const widget = page.locator(`main [id="${id}"].figure`);
  await widget.evaluate((element) => {
    element.closest("details")?.setAttribute("open", "");
    element.scrollIntoView({ block: "center" });
  });
  await widget.locator("[data-live]").first().waitFor();
  return widget;
}

/** Opens `embed/NAME/` with the given attributes. Playwright's locators see into the widget. */
export async function openWidget(
  name: string,
  attributes: Record<string, string> = {},
  options?: BrowserContextOptions,
) {
  const page = await openPage(`embed/${name}/#?${new URLSearchParams(attributes)}`, options);
  const widget = page.locator(`oddswap-${name}`).first();
  await widget.locator("[data-live]").first().waitFor();
  return { page, widget };
}

/** Sets attributes as a host page would. `null` removes one. */
export function setAttributes(widget: Locator, attributes: Record<string, string | null>) {
  return widget.evaluate((element, changes) => {
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) element.removeAttribute(name);
      else element.setAttribute(name, text);
    }
  }, attributes);
}
