import { expect, it } from "vitest";
import stored from "../../fixtures/stored.json" with { type: "json" };
import { describeInBrowser, openPage, settled, siteAddress, wake } from "../../support/browser.ts";
import { openHost } from "../../support/host.ts";

const here = (text: string) => text.replaceAll(stored.site, siteAddress());

async function expectOpened(widget, { state, result }) {
  expect(await settled(widget)).toMatchObject(result);
  expect(await widget.evaluate((element) => element.state)).toEqual(state);
}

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
      const chosen = page.locator(`#${id} :checked + label`);
      expect((await chosen.textContent())!.trim()).toBe(label);
    }
  });
});
