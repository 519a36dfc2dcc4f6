import { expect, it } from "vitest";
import { iframeSnippet } from "#frame/share/snippets.ts";
import {
  describeInBrowser,
  newPage,
  openPage,
  openWidget,
  PHONE,
  settled,
  siteAddress,
} from "../../support/browser.ts";
import { openHost } from "../../support/host.ts";
import { NAMES } from "../../support/widgets.ts";

const WITH_PICTURES = NAMES.filter((name) => !["exercise", "lesson", "cell"].includes(name));

describeInBrowser("on a phone", () => {
  it.each(WITH_PICTURES)(
    "%s opens on its picture and verdict, with no dead control",
    async (name) => {
      const { widget } = await openWidget(name, {}, PHONE);
      await settled(widget);
      const topOf = async (selector: string) =>
        (await widget.locator(`:is(${selector}):visible`).first().boundingBox())!.y -
        (await widget.boundingBox())!.y;
      expect(await topOf(".picture, .depths-picture")).toBeLessThan(await topOf(".controls"));
      expect(await topOf(".verdict")).toBeLessThan(664 - 44);
      // A player at its start cannot go back, but it must be able to go on.
      const dead = await widget
        .locator("[aria-disabled=true]:visible")
        .evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent));
      expect(dead.filter((name) => !/^(Back to the start|Previous )/.test(name!))).toEqual([]);
    },
  );

  it.each(["parity", "puzzle", "solver"])(
    "%s shows the cure for a goal of the wrong size",
    async (name) => {
      const { widget } = await openWidget(name, {
        board: "1 2 3 / 4 5 6 / 7 8 0",
        goal: "1 2 / 3 0",
      });
      await widget.getByRole("button", { name: "Use the usual goal" }).click();
      expect((await settled(widget)).status).toBe("ready");
    },
  );

  it("an iframe made on a desktop holds the whole widget", async () => {
    const { widget } = await openWidget("parity");
    await widget.getByRole("button", { name: "Share" }).click();
    await widget.getByRole("radio", { name: "Embed" }).check();
    const snippet = await widget.locator("dialog textarea").inputValue();
    const { page } = await openHost(snippet, { page: await newPage(PHONE) });
    const inside = page.frameLocator("iframe");
    await settled(inside.locator("oddswap-parity"));
    const hidden = () => inside.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
    expect(await hidden()).toBe(0);
    await page.setViewportSize({ width: 1000, height: 664 });
    expect((await page.locator("iframe").boundingBox())!.height).toBeLessThan(800);
  });

  it("a frame that is too short says so, until its end is in view", async () => {
    const shared = { site: siteAddress(), name: "parity", title: "Parity", state: {} };
    const { page } = await openHost(iframeSnippet(shared, { usual: 300, narrow: 300 }));
    const inside = page.frameLocator("iframe");
    await settled(inside.locator("oddswap-parity"));
    await inside.locator(".has-more").waitFor();
    await inside.locator(".frame-foot").scrollIntoViewIfNeeded();
    await inside.locator(".has-more").waitFor({ state: "detached" });
  });

  it("the offer of a language leaves the story in view", async () => {
    const page = await openPage("story/", { ...PHONE, locale: "uk-UA" });
    const offer = (await page.locator(".language-offer").boundingBox())!;
    expect(offer.y + offer.height).toBeLessThanOrEqual(
      (await page.locator("#story").boundingBox())!.y,
    );
  });

  it("the story's Back is the browser's", async () => {
    const page = await openPage("story/?story.step=2&story.reached=5", PHONE);
    const press = (name: string) =>
      page.locator("[data-live]").getByRole("button", { name, exact: true }).click();
    const entries = () => page.evaluate(() => history.length);
    const at = (screen: number) => page.getByRole("img", { name: `Screen ${screen} of` }).waitFor();
    const before = await entries();
    await press("Next");
    await at(4);
    for (const screen of [3, 2]) {
      await press("Back");
      await at(screen);
    }
    expect(await entries()).toBe(before + 1);
  });

  it("the teachers' list of lessons is in the reader's language", async () => {
    const page = await openPage("teachers/?lang=uk", PHONE);
    await page.getByRole("link", { name: "Чи можна це скласти?" }).waitFor();
  });

  it("another cycle type starts its count again", async () => {
    const { widget } = await openWidget("figure-fill-the-brackets", { step: "3" }, PHONE);
    await widget.getByRole("radio", { name: "3 + 2" }).check();
    expect(await widget.getByRole("slider").inputValue()).toBe("0");
  });
});
