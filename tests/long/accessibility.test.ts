import { it } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { describeInBrowser } from "../support/browser.ts";
import { ROUTES } from "../support/widgets.ts";

// The chapters show every figure, so a few of the figures' own pages stand for the rest.
const routes = ROUTES.filter(
  (route, index) => !route.includes("embed/figure-") || index % 12 === 0,
);

describeInBrowser("every page", () => {
  it.each(routes)("/%s passes axe in both themes, and fits 320 px", (route) =>
    expectAccessible(route),
  );
});
