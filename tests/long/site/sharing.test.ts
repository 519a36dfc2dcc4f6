import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { say } from "#words/message.ts";
import {
  describeInBrowser,
  newPage,
  openPage,
  openWidget,
  savedBy,
  settled,
  siteAddress,
  stateOf,
  wake,
} from "../../support/browser.ts";
import { HOSTILE_CSS, openHost } from "../../support/host.ts";
import { DEFINITIONS } from "../../support/widgets.ts";

const MARKUP = `"'></oddswap-parity><img src=x onerror="throw 'ran'"></script><!--\n\t&lt; é`;

async function take(within: Locator, way: string) {
  await within.getByRole("radio", { name: way === "Link" ? way : "Embed", exact: true }).check();
  if (way !== "Link") await within.getByLabel("Use a script").setChecked(way === "Script");
  return within.locator(".share-copy textarea").inputValue();
}

async function share(widget: Locator) {
  await widget.getByRole("button", { name: "Share" }).click();
  return widget.getByRole("dialog");
}

async function openSingleFile(dialog: Locator) {
  await dialog.getByRole("radio", { name: "Offline file" }).check();
  const path = await savedBy(dialog, /Download|For pupils/);
  const page = await newPage({ offline: true });
  const requests: string[] = [];
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
  );
  await page.goto(pathToFileURL(path).href);
  return { page, requests, text: readFileSync(path, "utf8") };
}

describeInBrowser("sharing", () => {
  it.each(DEFINITIONS)(
    "carries %s by link, both snippets and a single file",
    async (name, { examples, shared }) => {
      const { widget } = await openWidget(name);
      // A set of one's own is meant to differ in another browser.
      const others = examples.slice(1).filter((example) => !example.attributes["own-set"]);
      // How far Jushbox's solver gets depends on the clock, unless it has the proof on record.
      const { attributes } = name === "jushbox-solver" ? examples[0] : others[0];
      await widget.evaluate((element: any, state) => element.restore(state), attributes);
      const [next] = await widget.locator('[data-step="next"]:visible:not([aria-disabled])').all();
      // A lesson is given out from its start, wherever the teacher has got to.
      if (!shared) await next?.click();
      const result = await settled(widget);
      const shown = await stateOf(widget);
      const state = (await shared?.(shown)) ?? shown;
      const dialog = await share(widget);
      const tag = `oddswap-${name}`;
      const expectSame = async (copy: Locator) => {
        expect(await settled(copy)).toEqual(result);
        expect(await stateOf(copy)).toEqual(state);
      };

      const linked = await newPage();
      await linked.goto(await take(dialog, "Link"));
      await expectSame(linked.locator(tag));

      const snippets = (await take(dialog, "Iframe")) + (await take(dialog, "Script"));
      const host = await openHost(HOSTILE_CSS + snippets);
      await expectSame(host.page.locator(tag));
      await expectSame(host.page.frameLocator("iframe").locator(tag));
      const posted = async () =>
        (await host.heard()).messages.findLast(({ type }) => type === "oddswap-result");
      await expect.poll(posted).toEqual({ type: "oddswap-result", widget: name, result });

      const file = await openSingleFile(dialog);
      await expectSame(file.page.locator(tag));
      expect(file.requests).toHaveLength(1);
      expect(file.text).not.toContain(siteAddress());
    },
  );

  it("carries a figure from its chapter to a page, a tag, a file and the composer", async () => {
    const figure = await wake(await openPage("switches-and-cycles/"), "cycle-cost");
    await figure.getByRole("button", { name: "Next step" }).click();
    const dialog = await share(figure);
    await dialog.getByText("Hide, lock").click();
    await dialog.getByRole("checkbox", { name: "Hide the answer until asked" }).check();
    const state = { ...(await stateOf(figure)), "hide-answer": "true" };
    const host = await openHost((await take(dialog, "Iframe")) + (await take(dialog, "Script")));
    const file = await openSingleFile(dialog);
    for (const place of [host.page, host.page.frameLocator("iframe"), file.page]) {
      const copy = place.locator("oddswap-figure-cycle-cost");
      await copy.getByRole("button", { name: "Show the answer" }).click();
      expect(await copy.locator(".verdict").textContent()).toContain("Switch 1");
      expect(await stateOf(copy)).toEqual(state);
    }
    expect(file.requests).toHaveLength(1);

    const href = await dialog.getByRole("link", { name: "Add to a lesson" }).getAttribute("href");
    const [address, query] = href!.split("#?");
    const { add, settings } = Object.fromEntries(new URLSearchParams(query));
    expect([address, add]).toEqual([`${siteAddress()}compose/index.html`, "figure-cycle-cost"]);
    expect(Object.fromEntries(new URLSearchParams(settings))).toEqual(state);
  });

  it("packs only what a widget uses, and opens the solver inside the file", async () => {
    const { widget } = await openWidget("puzzle", { board: "1 2 3 / 4 5 6 / 0 7 8" });
    const file = await openSingleFile(await share(widget));
    for (const [name, { title }] of DEFINITIONS.filter(([name]) =>
      /stacks|bognar|depths/.test(name),
    )) {
      expect(file.text.includes(say(title)), name).toBe(false);
    }
    const closed = file.page.locator("details:not([open]) > summary");
    while (await closed.count()) await closed.first().click();
    expect(await file.page.getByRole("link").count()).toBe(0);
    await file.page.getByRole("button", { name: /solver/ }).click();
    expect((await settled(file.page.locator("oddswap-solver"))).moves).toBe("rr");
    expect(file.requests).toHaveLength(1);
  });

  it("starts with the share sheet on a phone, and warns of a dense QR code", async () => {
    const value = `(${Array.from({ length: 300 }, (_, index) => index + 1).join(" ")})`;
    const { page, widget } = await openWidget(
      "permutation",
      { value },
      { hasTouch: true, isMobile: true },
    );
    await page.evaluate(() => {
      navigator.share = async (data) => void ((window as any).sent = data);
    });
    const dialog = await share(widget);
    await dialog.getByRole("button", { name: "Send the link" }).tap();
    expect(await page.evaluate(() => (window as any).sent.url)).toBe(
      await dialog.locator("textarea").inputValue(),
    );
    await dialog.getByRole("radio", { name: "QR code" }).check();
    expect(await dialog.textContent()).toContain("may not scan");
  });

  it("keeps the builder's preview and menus in agreement, and warns of an error", async () => {
    const builder = await wake(
      await openPage("builder/?embed-builder.widget=parity"),
      "embed-builder",
    );
    expect(await builder.getByRole("button", { name: "Share" }).count()).toBe(0);
    const surface = () =>
      builder
        .locator("oddswap-parity .frame")
        .evaluate((frame) => getComputedStyle(frame).backgroundColor);
    const light = await surface();
    await builder.getByText("Hide, lock").click();
    await builder.getByRole("radio", { name: "Dark" }).check();
    await expect.poll(surface).not.toBe(light);

    await builder.locator('oddswap-parity [name="board"]').fill("1 1 / 2 3");
    await builder.getByRole("button", { name: "Give it out" }).click();
    await builder.getByText("your class would see this error").waitFor();
    await builder.getByRole("button", { name: "Close" }).click();
    await builder.getByLabel("Start from", { exact: true }).selectOption({ index: 1 });
    await builder.getByRole("button", { name: "Bring back" }).click();
    expect(await builder.locator('oddswap-parity [name="board"]').inputValue()).toBe("1 1 / 2 3");
  });

  it("leads from the home page to every widget and tool, and fits 320 px", async () => {
    const page = await openPage("", { viewport: { width: 320, height: 640 } });
    await page.getByRole("link", { name: "Widgets and tools" }).click();
    const builder = await wake(page, "embed-builder");
    const cards = builder.locator(".builder-cards a");
    const titles = DEFINITIONS.map(([, { title }]) => say(title));
    await expect
      .poll(() => cards.allTextContents())
      .toEqual(expect.arrayContaining([...titles, "Lesson composer", "Class report"]));
    const pick = (name: string) =>
      cards.getByText(say(Object.fromEntries(DEFINITIONS)[name]!.title), { exact: true }).click();

    await pick("solver");
    const slider = builder.locator("oddswap-solver[data-nested] [type=range]").first();
    const { x, width } = (await slider.boundingBox())!;
    expect([width >= 44, x + width <= 320]).toEqual([true, true]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

    await page.goBack();
    await pick("depths");
    await builder.getByText("Every setting").click();
    const form = builder.locator(".builder-attributes");
    await form.getByLabel("size").fill("2x2");
    await expect
      .poll(async () => (await settled(builder.locator("oddswap-depths"))).total)
      .toBe(12);
    expect(await form.getByLabel("puzzle").locator(":checked").textContent()).toBe("Not set");
  });

  it("keeps quotes and markup as text everywhere", async () => {
    const { widget } = await openWidget("parity", {
      board: MARKUP,
      onclick: "throw 1",
      style: "display:none",
    });
    expect(await widget.evaluate((element) => element.getAttributeNames())).toEqual(["board"]);
    const dialog = await share(widget);
    await dialog.getByText("your class would see this error").waitFor();
    const host = await openHost((await take(dialog, "Iframe")) + (await take(dialog, "Script")));
    const file = await openSingleFile(dialog);
    for (const place of [host.page, host.page.frameLocator("iframe"), file.page]) {
      await settled(place.locator("oddswap-parity"));
      expect(await stateOf(place.locator("oddswap-parity"))).toEqual({ board: MARKUP });
      expect(await place.locator("img").count()).toBe(0);
    }
  });

  it("offers the link first, warns about localhost, and copes without a clipboard", async () => {
    const { page, widget } = await openWidget("parity");
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    const dialog = await share(widget);
    expect(await dialog.locator("textarea").inputValue()).toMatch(/^http.*embed\/parity/);
    expect(await take(dialog, "Iframe")).toMatch(/^<iframe [^>]*title="[^"]+".*\n<p><a href/);
    expect(await dialog.textContent()).toContain("localhost");
    await dialog.getByRole("button", { name: "Copy" }).click();
    await dialog.getByText("Copied.").waitFor();
    await dialog.getByRole("radio", { name: "QR code" }).check();
    await dialog.getByRole("img", { name: /QR code/ }).waitFor();
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  });

  it("builds an embed from what the teacher does in the preview", async () => {
    const builder = await wake(
      await openPage("builder/?embed-builder.widget=parity"),
      "embed-builder",
    );
    await builder.locator('oddswap-parity [name="cycles"]').fill("(1 2 3)");
    await builder.getByText("Hide, lock").click();
    await builder.getByRole("checkbox", { name: "Hide the answer until asked" }).check();
    await builder.getByRole("checkbox", { name: "Lock the input" }).check();
    await builder.getByRole("button", { name: "Give it out" }).click();
    const link = await take(builder, "Link");
    expect(link.startsWith(`${siteAddress()}embed/parity/`)).toBe(true);

    const student = await newPage();
    await student.goto(link);
    const widget = student.locator("oddswap-parity");
    expect((await settled(widget)).cycles).toEqual([[1, 2, 3]]);
    expect(await widget.getByRole("status").allTextContents()).toContain("Show the answer");
    await widget.getByRole("button", { name: "Show the answer" }).click();
    expect(await widget.locator(".verdict").textContent()).toMatch(/solv/i);
  });
});
