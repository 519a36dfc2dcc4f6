import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { drawn, openPage } from "./browser.ts";

/** These open over the page, where axe would count what they cover as too small to press. */
const MENUS = ".languages, .sections > details";

const open = (page: Page, folds: string) =>
  page.locator(folds).evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));

/** Wakes every figure and opens every fold, so that nothing escapes the check. */
export async function unfold(page: Page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll<any>("main .figure, [data-widget] > :last-child")]
      .map((figure) => figure.result && figure.shadowRoot.querySelector("[data-live]"))
      .every(Boolean),
  );
  await open(page, `details:not(${MENUS})`);
  await page.waitForLoadState("networkidle");
}

/** What axe finds in the page, or `within` one part of it. */
export async function violations(page: Page, within?: Locator) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  return page.evaluate(
    async ({ part, runOnly }) => {
      const found = await (window as any).axe.run(part ?? document, {
        runOnly,
        resultTypes: ["violations"],
      });
      return found.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
      );
    },
    { part: await within?.elementHandle(), runOnly },
  );
}

export const expectNarrow = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBeLessThanOrEqual(320);

/** Turns a page into a small, dark phone's. */
export async function darkenAndNarrow(page: Page) {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
}

/** A fault must be seen twice, since a colour or a chart may be caught in the middle of a change. */
export async function expectClean(page: Page, within?: Locator) {
  await drawn(page);
  if ((await violations(page, within)).length === 0) return;
  await drawn(page);
  expect(await violations(page, within)).toEqual([]);
}

/** The page passes axe in both themes, and fits 320 px. */
export async function expectAccessible(route: string) {
  const page = await openPage(route);
  await unfold(page);
  await expectClean(page);
  await darkenAndNarrow(page);
  await expectClean(page);
  await open(page, MENUS);
  await expectNarrow(page);
}
