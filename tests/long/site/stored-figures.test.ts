import { readFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import stored from "../../fixtures/stored-figures.json" with { type: "json" };
import { describeInBrowser, openPage, settled, wake } from "../../support/browser.ts";

it.each(Object.entries(stored.ids))("/%s keeps the ids that links name", (route, ids) => {
  const { document } = parseHTML(readFileSync(`dist/${route}index.html`, "utf8"));
  const figures = [...document.querySelectorAll("main .figure")];
  expect(Object.fromEntries(figures.map(({ id, localName }) => [id, localName]))).toMatchObject(
    ids,
  );
});

describeInBrowser("stored links to figures and worksheets", () => {
  it.each(stored.pages)("opens $link", async ({ link, figures }) => {
    const page = await openPage(link.slice(stored.site.length));
    for (const [id, state] of Object.entries(figures)) {
      const figure = await wake(page, id);
      expect(await settled(figure), id).toMatchObject({ status: "ready" });
      expect(await figure.evaluate((element: any) => element.state), id).toMatchObject(state);
    }
  });
});
