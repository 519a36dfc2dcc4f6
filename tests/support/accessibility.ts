import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openPage } from "./browser.ts";

/** Wakes every figure and opens every fold, so that nothing escapes the check. */
export async function unfold(page: Page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll<any>("main .figure, [data-widget] > :last-child")]
      .map((figure) => figure.result && figure.shadowRoot.querySelector("[data-live]"))
      .every(Boolean),
  );
  await page
    .locator("details")
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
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
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
}
