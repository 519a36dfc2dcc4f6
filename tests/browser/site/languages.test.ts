import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { packSource } from "#lessons/source.ts";
import { t } from "#words/message.ts";
import { inLanguage } from "../../../src/locales/page-language.ts";
import { violations } from "../../support/accessibility.ts";
import {
  describeInBrowser,
  newPage,
  openPage,
  resultOf,
  savedBy,
  settled,
  siteAddress,
  wake,
} from "../../support/browser.ts";
import { embedScript, openHost } from "../../support/host.ts";

const said = (tag: string | undefined, english: string) => inLanguage(tag, () => t(english));
const spokenBy = (widget: Locator) => widget.locator("[data-live]").first().getAttribute("lang");

async function share(widget: Locator, tag: string | undefined, way: string) {
  await widget
    .getByRole("button", { name: said(tag, "Share"), exact: true })
    .first()
    .click();
  await widget.getByRole("radio", { name: said(tag, way), exact: true }).check();
}

describeInBrowser("languages", () => {
  it("mix on a host's page, and change no result but its message", async () => {
    const parity = (lang = "") => `<oddswap-parity ${lang} board="1 2 / 0 3"></oddswap-parity>`;
    const { page } = await openHost(
      `${embedScript()}${parity()}<div lang="es-MX">${parity()}${parity('lang="uk"')}</div>`,
    );
    const widgets = [0, 1, 2].map((at) => page.locator("oddswap-parity").nth(at));
    const [english, ...others] = await Promise.all(widgets.map(settled));
    expect(others).toEqual([english, english]);
    expect(await Promise.all(widgets.map(spokenBy))).toEqual(["en-GB", "es", "uk"]);

    for (const widget of widgets)
      await widget.evaluate((own) => own.setAttribute("board", "1 1 / 0 3"));
    const faults = await Promise.all(widgets.map(settled));
    expect(faults.map(({ status }) => status)).toEqual(["error", "error", "error"]);
    expect(new Set(faults.map(({ message }) => message)).size).toBe(3);
    expect(faults[2].message).toMatch(/[а-я]/);
    const fonts = () =>
      page.evaluate(() =>
        [...document.fonts]
          .filter(({ unicodeRange }) => unicodeRange.includes("400"))
          .map(({ status }) => status),
      );
    await expect.poll(fonts).toEqual(["loaded"]);

    await page.locator("div[lang=es-MX]").evaluate((own: HTMLElement) => (own.lang = "fr"));
    await expect.poll(() => resultOf(widgets[1])).toEqual(faults[0]);
  });

  it("say that a widget's code has not come, or else mark the English", async () => {
    const page = await newPage();
    await page.route("**/scripts/*", (route) => route.abort());
    await page.route("**/scripts/uk/*", (route) => route.abort());
    const widgets = ["es", "uk"].map((tag) => `<oddswap-parity lang="${tag}"></oddswap-parity>`);
    await openHost(embedScript() + widgets.join(""), { page });
    const retry = (tag: string) => page.locator(`oddswap-parity[lang=${tag}] button`);
    await expect.poll(() => retry("es").innerText()).toBe(said("es", "Try again"));
    expect(await retry("es").getAttribute("lang")).toBeNull();
    expect(await retry("uk").getAttribute("lang")).toBe("en");
    await page.unrouteAll();
    await retry("es").click();
    expect(await spokenBy(page.locator("oddswap-parity").first())).toBe("es");
  });

  it("are offered once, and kept through an untranslated page, its links and its snippets", async () => {
    const page = await openPage("", { locale: "uk-UA", viewport: { width: 390, height: 664 } });
    await page.locator(".language-offer").waitFor();
    expect(await violations(page)).toEqual([]);
    await page.reload();
    expect([
      await page.locator(".language-offer").count(),
      await page.getAttribute("html", "lang"),
    ]).toEqual([0, "en-GB"]);

    await page.locator(".languages summary").click();
    await page.getByText("not yet been checked by a native speaker").waitFor();
    await page.getByRole("link", { name: "Українська" }).click();
    await page.waitForURL(/\/uk\//);
    await page.locator('main a[href*="playing-jushbox"]').first().click();
    await page.locator(".untranslated[lang=uk]").waitFor();
    const widget = await wake(
      page,
      (await page.locator("oddswap-jushbox").first().getAttribute("id"))!,
    );
    expect(await spokenBy(widget)).toBe("uk");
    await share(widget, "uk", "Embed");
    await widget.locator("dialog").getByRole("checkbox").check();
    expect(await widget.locator("dialog textarea").inputValue()).toMatch(/ lang="uk".*lang=uk/s);
    await page.keyboard.press("Escape");
    await page.locator(".brand").click();
    await page.waitForURL(/\/uk\/index.html$/);
  });

  it("reach the footer's button, however late they come", async () => {
    const page = await newPage({ viewport: { width: 1280, height: 2000 } });
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    let asked = 0;
    await page.route("**/scripts/*", async (route) => {
      const response = await route.fetch();
      if ((await response.text()).includes("Cyrl")) {
        // The pack that comes with the page is lost, and the second try is slow.
        if (asked++ === 0) return route.abort();
        await held;
      }
      await route.fulfill({ response });
    });
    await page.goto(`${siteAddress()}uk/report/`, { waitUntil: "domcontentloaded" });
    await page.waitForTimeout(1000);
    release();
    await page.getByRole("button", { name: said("uk", "Keep for offline use") }).waitFor();
  });

  it("share a chapter's state and headings, from disk", async () => {
    const page = await newPage();
    const state = { "both-endings": "3", "challenge.board": "1 2 / 3 0", "challenge.moves": "u" };
    const rest = `index.html?${new URLSearchParams(state)}#a-game-with-two-endings`;
    await page.goto(`${pathToFileURL(resolve("dist"))}/impossible-challenge/${rest}`);
    await page.locator(".languages summary").click();
    await page.getByRole("link", { name: "Español" }).click();
    await page.waitForURL((url) => url.href.endsWith(`/es/impossible-challenge/${rest}`));
    expect(await page.locator("#both-endings-3").isChecked()).toBe(true);
    expect(await page.locator("h2:target").innerText()).not.toContain("two endings");
    expect(await page.locator("article").innerText()).toContain("20.922.789.888.000");
    const puzzle = await wake(page, "challenge");
    expect([await spokenBy(puzzle), (await settled(puzzle)).moveCount]).toEqual(["es", 1]);
  });

  it("are each pupil's choice in a lesson's single file, with the same work and hand-in", async () => {
    const [text, ukrainian] = ["", "uk/"].map((folder) =>
      readFileSync(`content/lessons/${folder}odd-and-even.md`, "utf8"),
    );
    const composer = await openPage(`compose/#?source=${packSource(text)}`);
    await composer.getByRole("button", { name: "Give it out" }).click();
    await composer.getByRole("radio", { name: "Offline file" }).check();
    const file = await savedBy(composer, /For pupils/);

    const page = await newPage();
    await page.goto(pathToFileURL(file).href);
    const lesson = page.locator("oddswap-lesson");
    const goTo = (step: number) =>
      lesson.evaluate((own, to) => own.setAttribute("step", `${to}`), step);
    async function choose(name: string, tag: string) {
      await lesson.getByText("English · ").click();
      await lesson.getByRole("radio", { name }).click();
      await expect.poll(() => spokenBy(lesson)).toBe(tag);
    }
    const { steps } = await settled(lesson);
    await choose("Українська", "uk");
    await lesson.getByRole("heading", { name: readLesson(ukrainian).title }).waitFor();
    await goTo(3);
    const { ask } = questionBlocks(readLesson(ukrainian))[0] as any;
    await lesson
      .getByRole("radio", { name: ask.options.find((own: any) => own.isRight).text, exact: true })
      .check();
    await lesson.getByRole("button", { name: said("uk", "Check"), exact: true }).click();
    await goTo(steps);
    await lesson.getByLabel(said("uk", "Your name")).fill("Оля");
    await lesson.getByRole("button", { name: said("uk", "Hand in"), exact: true }).click();
    await expect
      .poll(() => resultOf(lesson))
      .toMatchObject({ correct: 1, handIn: expect.any(String) });
    await goTo(1);
    const result = await settled(lesson);

    await choose("Español", "es");
    expect(await settled(lesson)).toEqual(result);
    await page.reload();
    await expect.poll(() => spokenBy(lesson)).toBe("es");
    expect((await settled(lesson)).handIn).toBe(result.handIn);
  });
});
