import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openPage } from "./browser.ts";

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

export async function violations(page: Page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  return page.evaluate(async (runOnly) => {
    const found = await (window as any).axe.run({ runOnly, resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
  }, tags);
}

/** The page passes axe in both themes, and fits 320 px. */
export async function expectAccessible(route: string) {
  const page = await openPage(route);
  await unfold(page);
  expect(await violations(page)).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.waitForTimeout(300);
  expect(await violations(page)).toEqual([]);
  await open(page, MENUS);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}
