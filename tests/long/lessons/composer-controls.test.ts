import { globSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { packSource } from "#lessons/source.ts";
import { describeInBrowser, drawn, openPage, settled } from "../../support/browser.ts";
import { NAMES } from "../../support/widgets.ts";

const CONTROLS =
  "button, a[href], input, select, textarea, summary, [contenteditable=true], [tabindex='0']";

/** The names of those that can be seen and used, however far down the page or deep in a widget. */
function usable(all: Element[]) {
  const isInert = (node: any): boolean =>
    node && (node.inert || isInert(node.parentNode ?? node.host));
  return all
    .filter((own) => own.checkVisibility({ visibilityProperty: true }) && !isInert(own))
    .filter((own) => own.ariaDisabled !== "true")
    .map((own) => own.ariaLabel ?? own.textContent);
}

const LAPTOP = { viewport: { width: 1280, height: 720 } };

async function controlsOn(page: Page) {
  await drawn(page);
  return page.locator(".compose").locator(CONTROLS).evaluateAll(usable);
}

describeInBrowser("the composer, on a laptop", () => {
  it.each(globSync("content/lessons/*.md"))(
    "would show at most 35 controls if %s had nine steps, whatever is in hand",
    async (path) => {
      const page = await openPage(
        `compose/#?source=${packSource(readFileSync(path, "utf8"))}`,
        LAPTOP,
      );
      // An edit brings out Undo.
      await page.getByLabel("The lesson’s title").fill("Mine");
      await page.getByRole("button", { name: "Undo", exact: true }).waitFor();
      const steps = await page.locator(".compose-rail li button").all();
      expect(steps.length).toBeGreaterThanOrEqual(9);

      async function count() {
        const names = await controlsOn(page);
        expect(names.length - steps.length + 9, names.join(" | ")).toBeLessThanOrEqual(35);
      }

      for (const [index, step] of steps.entries()) {
        await step.click();
        await page
          .locator(".compose-preview")
          .getByText(`Step ${index + 1} of`)
          .waitFor();
        await count();
        for (const card of await page.locator(".compose-card").all()) {
          await card.locator("h3").first().click();
          const name = await card.getAttribute("data-name");
          if (name === "exercise") await card.locator(".compose-marking").waitFor();
          else if (name === "ask") {
            for (const answer of await card.locator(".compose-option").all()) {
              await answer.getByRole("textbox").first().press("End");
              await count();
            }
            await card.getByRole("textbox", { name: "The question" }).focus();
          } else if (name && name !== "notes") {
            await settled(card.locator(".column > [data-nested]").first());
          }
          await count();
        }
      }
    },
  );

  it("shows at most 35 with any widget newly added to the last of nine steps", async () => {
    const nine = Array.from({ length: 9 }, (_, at) => `Step ${at + 1}.`).join("\n\n---\n\n");
    const page = await openPage(`compose/#?source=${packSource(nine)}`, LAPTOP);
    await page.locator(".compose-rail li button").nth(8).click();
    for (const name of NAMES.filter((own) => own !== "lesson" && own !== "exercise")) {
      await page.getByRole("button", { name: "Widget or figure" }).click();
      const exhibit = page.locator(".gallery li").filter({ has: page.locator(`oddswap-${name}`) });
      await exhibit.first().locator("> button").click();
      await settled(page.locator(`[data-in-hand] .column > oddswap-${name}`).first());
      const names = await controlsOn(page);
      expect(names.length, names.join(" | ")).toBeLessThanOrEqual(35);
      await page.getByRole("button", { name: "Undo", exact: true }).first().click();
    }
  });
});
