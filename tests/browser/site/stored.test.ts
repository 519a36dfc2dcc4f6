import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import stored from "../../fixtures/stored.json" with { type: "json" };
import { describeInBrowser, openPage, settled, siteAddress, wake } from "../../support/browser.ts";
import { openHost } from "../../support/host.ts";
import { DEFINITIONS, resultFields } from "../../support/widgets.ts";

const here = (text: string) => text.replaceAll(stored.site, siteAddress());

async function expectOpened(widget, { state, result }) {
  expect(await settled(widget)).toMatchObject(result);
  expect(await widget.evaluate((element) => element.state)).toEqual(state);
}

it.each(DEFINITIONS)(
  "%s offers just the attributes and results on record",
  async (name, definition) => {
    const { attributes, results } = stored.offered[name];
    expect(Object.keys(definition.attributes).sort()).toEqual([...attributes].sort());
    expect((await resultFields(name)).sort()).toEqual([...results].sort());
  },
);

it("has every route on record", () => {
  expect(stored.routes.filter((route) => !existsSync(`dist/${route}index.html`))).toEqual([]);
});

describeInBrowser("what users have stored", () => {
  it.each(stored.widgets)("opens $name from a link and both snippets", async (kept) => {
    const tag = `oddswap-${kept.name}`;
    const linked = await openPage(kept.link.slice(stored.site.length));
    await expectOpened(linked.locator(tag).first(), kept);
    const { page } = await openHost(here(kept.iframe + kept.script));
    await expectOpened(page.locator(tag).first(), kept);
    await expectOpened(page.frameLocator("iframe").locator(tag).first(), kept);
  });

  it.each(stored.pages)("opens $link", async ({ link, widgets, guesses }) => {
    const page = await openPage(link.slice(stored.site.length));
    for (const kept of widgets) await expectOpened(await wake(page, kept.id), kept);
    for (const { id, label } of guesses) {
      const chosen = page.locator(`#${id} label:has(:checked)`);
      expect((await chosen.textContent())!.trim()).toBe(label);
    }
  });
});
