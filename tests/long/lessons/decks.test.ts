import { globSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import {
  describeInBrowser,
  newPage,
  openPage,
  openWidget,
  PHONE,
  PROJECTOR,
  savedBy,
  settled,
} from "../../support/browser.ts";
import { SAMPLE } from "../../lessons/samples.ts";

/** Clicks to the end, and looks at the screen once it is still after every click. */
const walk = (lesson: Locator) =>
  lesson.evaluate(async (element: any) => {
    const screen = element.shadowRoot.querySelector(".fills-screen");
    const guests = (): any[] => [...screen.querySelectorAll("[data-nested]")];
    const all = (selector: string) =>
      [screen, ...guests().map((guest) => guest.shadowRoot)].flatMap((root) => [
        ...root.querySelectorAll(selector),
      ]);
    const look = () =>
      all(".frame-body")
        .map((body) => body.innerHTML + body.offsetHeight)
        .join();
    const overflow = () => screen.scrollHeight - screen.clientHeight;
    // What is drawn in a picture keeps to the picture's scale, and so does an index in a formula.
    const isSmall = (own: Element) =>
      [...own.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
      own.checkVisibility({ visibilityProperty: true }) &&
      !own.closest("svg, math, .board, .spoken") &&
      parseFloat(getComputedStyle(own).fontSize) < 24;
    const tones = ["good", "bad", "even", "odd"].map((tone) => `.verdict[data-tone="${tone}"]`);
    const seen = [];
    for (let last = "", idle = 0; idle < 2 && seen.length < 400;) {
      for (let calm = 0, was = ""; calm < (overflow() > 1 ? 20 : 2);) {
        await new Promise(requestAnimationFrame);
        const isBusy = guests().some(({ result }) => result.status === "working");
        calm = look() === was && !isBusy ? calm + 1 : 0;
        was = look();
      }
      idle = look() === last ? idle + 1 : 0;
      last = look();
      seen.push({
        step: element.result.step,
        size: parseFloat(screen.style.fontSize),
        small: all("*").flatMap((own) => (isSmall(own) ? own.textContent : [])),
        overflow: overflow(),
        tells: all([".lesson-key", ".exercise-working", ...tones].join()).length > 0,
      });
      const key = { key: "PageDown", bubbles: true, composed: true, cancelable: true };
      screen.dispatchEvent(new KeyboardEvent("keydown", key));
    }
    return seen;
  });

describeInBrowser("a deck", () => {
  it.each(globSync("content/lessons/*.md").map((path) => basename(path, ".md")))(
    "%s fits at 24 px from start to end, and tells nothing until asked",
    async (name) => {
      const page = await openPage(`lessons/${name}/`, PROJECTOR);
      expect(await page.locator("details[open]").count()).toBe(0);
      await page.getByRole("link", { name: "Present it" }).click();
      const lesson = page.locator("oddswap-lesson");
      const { status, steps } = await settled(lesson);
      expect(status).toBe("ready");
      await lesson.locator('.fills-screen[style*="font-size"]').waitFor();
      const seen = await walk(lesson);
      expect(seen.filter(({ size, overflow }) => size < 24 || overflow > 1)).toEqual([]);
      expect([...new Set(seen.flatMap(({ small }) => small))]).toEqual([]);
      const arrivals = seen.filter(({ step }, at) => step !== seen[at - 1]?.step);
      expect(arrivals).toHaveLength(steps);
      expect(arrivals.filter(({ tells }) => tells)).toEqual([]);
      expect(seen.some(({ tells }) => tells)).toBe(true);
    },
  );

  it("has a plan whose wide table scrolls on a phone, with each number whole", async () => {
    const page = await openPage("lessons/counting-by-recurrence/", PHONE);
    const lines = await page.getByRole("cell", { name: "398,567" }).evaluate((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return text.getClientRects().length;
    });
    expect([lines, await page.evaluate("document.documentElement.scrollWidth")]).toEqual([1, 390]);
  });

  it("keeps its notes in a second window that follows and drives it, from a disk", async () => {
    const page = await newPage(PROJECTOR);
    const query = new URLSearchParams({ source: SAMPLE, view: "deck" });
    await page.goto(`${pathToFileURL("dist/embed/lesson/index.html")}#?${query}`);
    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "Notes" }).click();
    const notes = await opening;
    await notes.getByText("Give them five minutes.").waitFor();
    expect(await page.getByText("Give them five minutes.").count()).toBe(0);

    await page.getByLabel("Step", { exact: true }).selectOption("3");
    await notes.getByRole("heading", { name: "Step 3 of 3" }).waitFor();
    await notes.getByText("Answer", { exact: true }).waitFor();
    await notes.keyboard.press("PageDown");
    await page.locator(".fills-screen").getByText("Hint 1.").waitFor();
  });

  it("steps a widget to its end, and then moves on", async () => {
    const source = "```permutation\nvalue: (1 2 3)\n```\n---\nThe end";
    const { widget } = await openWidget("lesson", { source, view: "deck" }, PROJECTOR);
    await widget.locator('.fills-screen[style*="font-size"] .lesson-slide').waitFor();
    const seen = await walk(widget);
    expect(seen.filter(({ step }) => step === 1).length).toBeGreaterThan(3);
    expect(seen.at(-1)!.step).toBe(2);
  });

  const present = async (source: string) => {
    const opened = await openWidget("lesson", { source, view: "deck" }, PROJECTOR);
    await opened.widget.locator('.fills-screen[style*="font-size"] .lesson-slide').waitFor();
    return opened;
  };

  it("keeps its words above a widget that would be taller beside them", async () => {
    const { widget } = await present("## Rings\n\nWatch them turn.\n\n```figure-bognar-rings\n```");
    expect(Math.max(...(await walk(widget)).map(({ overflow }) => overflow))).toBeLessThan(100);
  });

  it("asks each question beside the figure as it was set, and then runs the figure", async () => {
    const { page, widget } = await present(
      [
        "## Cheating\n\nA switch exchanges two tiles.",
        "```figure-sort-row\nrow: 3 6 5 1 2 4\n```",
        "```ask\nquestion: Is it odd?\nright: Yes\nwrong: No\n```",
        "```exercise\nkind: solvable\nproblem: 1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0\n```",
      ].join("\n\n"),
    );
    const figure = widget.locator("oddswap-figure-sort-row");
    await figure.locator("[data-live]").waitFor();
    await figure.evaluate((own) => {
      const slide = own.closest(".lesson-slide")!;
      const isAsking = () => Boolean(slide.querySelector(".lesson-pair"));
      slide.addEventListener("oddswap-state", () =>
        ((window as any).changes ??= []).push(isAsking()),
      );
    });
    expect((await walk(widget)).filter(({ overflow }) => overflow > 1)).toEqual([]);
    expect(new Set(await page.evaluate<boolean[]>("changes"))).toEqual(new Set([false]));
  });

  it("shrinks for a wide formula that arrives late, and obeys the clicker after Escape", async () => {
    const { page, widget } = await present(`Hello\n\n---\n\n$$${"(1\\;2\\;3)".repeat(11)}$$`);
    await page.keyboard.press("PageDown");
    await widget.locator("math").waitFor();
    const screen = widget.locator(".fills-screen");
    await expect
      .poll(() => screen.evaluate((own) => own.scrollWidth - own.clientWidth))
      .toBeLessThan(2);
    await page.keyboard.press("Escape");
    await screen.waitFor({ state: "detached" });
    await widget.locator(".frame-projector:focus").waitFor();
    await page.keyboard.press("PageUp");
    expect((await settled(widget)).step).toBe(1);
  });

  it("makes a few slides for a clicker, once the invariant's counts are showing", async () => {
    const { widget } = await present("```puzzle\ninvariant: true\nhide-controls: true\n```");
    await walk(widget);
    expect((await settled(widget.locator("oddswap-puzzle"))).moveCount).toBe(4);
  });

  it("is shared without its notes or its answers, as a link or as one file", async () => {
    const attributes = { source: SAMPLE, view: "deck", step: "2" };
    const { widget } = await openWidget("lesson", attributes);
    await widget.getByRole("button", { name: "Share", exact: true }).click();
    const box = widget.locator("dialog textarea").first();
    await expect.poll(() => box.inputValue()).toMatch(/source=LESSON1/);
    expect(await box.inputValue()).not.toMatch(/impossible|deck|step=/);

    await widget.getByRole("radio", { name: /file/i }).check();
    const path = await savedBy(widget, /For pupils/);
    const offline = await newPage({ offline: true });
    await offline.goto(pathToFileURL(path).href);
    await offline.getByLabel("Your name").fill("Ada");
    await offline.keyboard.press("Enter");
    await offline.locator("math").first().waitFor();
    await offline.getByRole("button", { name: "Continue" }).click();
    await offline.locator("oddswap-figure-sort-row [data-live]").waitFor();
  });
});
