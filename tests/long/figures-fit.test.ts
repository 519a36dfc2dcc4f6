import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { FIGURES } from "../../content/figures.ts";
import { describeInBrowser, openPage, openWidget, settled, wake } from "../support/browser.ts";
import { CHAPTERS } from "../support/widgets.ts";

const PHONE = { width: 390, height: 664 };
const MOST_CLICKS = 100;

/**
 * Presses each button, and walks the clicker's steps to their end. Gives the greatest height from
 * the top to the bottom of the pictures, the button and the words, and how far a button moved.
 */
function handle(figure: Locator) {
  return figure.evaluate(async (host, most) => {
    const all = (selector: string) => [
      ...host.shadowRoot!.querySelectorAll<HTMLElement>(`.frame-body :is(${selector})`),
    ];
    const isSeen = (part: Element) => part.getClientRects().length > 0;
    const seen = { span: 0, moved: 0, by: "" };
    async function press(button: HTMLElement) {
      const place = () => button.getBoundingClientRect().top - host.getBoundingClientRect().top;
      const before = place();
      if (button instanceof HTMLInputElement && button.type === "range") {
        button.stepUp();
        button.dispatchEvent(new Event("input"));
      } else button.click();
      await new Promise((drawn) => setTimeout(drawn));
      const boxes = [button, ...all(".picture, .bognar-picture, .jb-box, [role=status]")]
        .filter(isSeen)
        .map((part) => part.getBoundingClientRect());
      const span =
        Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
      seen.span = Math.max(seen.span, Math.round(span));
      // A tile is meant to move.
      const moved =
        isSeen(button) && !button.matches(".graph-tile")
          ? Math.round(Math.abs(place() - before))
          : 0;
      if (moved > seen.moved)
        Object.assign(seen, { moved, by: button.ariaLabel ?? button.textContent });
    }
    const next = () => all('[data-step="next"]:not([aria-disabled="true"])')[0];
    for (let clicks = 0; clicks < most && next(); clicks++) await press(next()!);
    for (const button of all("button:not([aria-label=Play]), input").slice(0, 24)) {
      if (isSeen(button)) await press(button);
    }
    return seen;
  }, MOST_CLICKS);
}

describeInBrowser("the chapters' figures", () => {
  test.each(CHAPTERS)("in %s fit a phone's screen, and stay under the thumb", async (route) => {
    const page = await openPage(route, { viewport: PHONE });
    const ids = await page.evaluate(() =>
      [...document.querySelectorAll(".figure")]
        .filter(({ localName }) => localName.startsWith("oddswap-figure-"))
        .map(({ id }) => id),
    );
    const faults: unknown[] = [];
    for (const id of ids) {
      const figure = await wake(page, id);
      await settled(figure);
      const seen = await handle(figure);
      const cramped = await figure.evaluate((host) =>
        [...host.shadowRoot!.querySelectorAll("button > .bognar-glyph")]
          .map((glyph) => glyph.parentElement!.getBoundingClientRect())
          .some(({ width, height }) => width > 0 && Math.min(width, height) < 44),
      );
      if (cramped) faults.push({ id, cramped });
      if (seen.span > PHONE.height || seen.moved > 2) faults.push({ id, ...seen });
    }
    expect(faults).toEqual([]);
  });

  test.each([
    ...["one-slide", "on-the-bus", "three-cycles"].map((id) => ["switches-and-cycles/", id]),
    ...["gravity-method", "finger-method"].map((id) => ["solving-bognar/", id]),
  ])(
    "in %s, the widget %s keeps its picture, Next and its words on a phone's screen",
    async (route, id) => {
      const page = await openPage(route, { viewport: PHONE, hasTouch: true });
      const widget = await wake(page, id!);
      await settled(widget);
      const span = await widget.evaluate(async (host, most) => {
        const all = (selector: string) => [
          ...host.shadowRoot!.querySelectorAll<HTMLElement>(selector),
        ];
        let tallest = 0;
        for (let clicks = 0; clicks < most; clicks++) {
          const boxes = all(
            ".board, .bognar-picture, .stepper .primary, .bognar-guide, .verdict, .parity-brackets .bracket",
          )
            .map((part) => part.getBoundingClientRect())
            .filter(({ height }) => height > 0);
          const [top, bottom] = [boxes.map((box) => box.top), boxes.map((box) => box.bottom)];
          tallest = Math.max(tallest, Math.max(...bottom) - Math.min(...top));
          all(".stepper .primary")[0]!.click();
          await new Promise((drawn) => setTimeout(drawn));
        }
        return tallest;
      }, 30);
      expect(span).toBeGreaterThan(PHONE.height / 2);
      expect(span).toBeLessThanOrEqual(PHONE.height);
    },
  );

  test.each(Object.keys(FIGURES))(
    "%s, alone, fits a slide and lets a clicker through",
    async (name) => {
      const { widget } = await openWidget(`figure-${name}`, { "hide-answer": "true" });
      await widget.locator("progress").waitFor({ state: "detached" });
      const seen = await widget.evaluate(async (host, most) => {
        const body = host.shadowRoot!.querySelector<HTMLElement>(".frame-body")!;
        Object.assign(body.style, { width: "54em", padding: "0" });
        const em = parseFloat(getComputedStyle(body).fontSize);
        const next = () =>
          body.querySelector<HTMLElement>('[data-step="next"]:not([aria-disabled="true"])') ??
          body.querySelector<HTMLElement>('[data-step="next-last"]');
        let height = 0;
        for (let clicks = 0; clicks < most; clicks++) {
          await new Promise((drawn) => setTimeout(drawn));
          height = Math.max(height, body.offsetHeight / em);
          if (!next()) break;
          next()!.click();
        }
        return { height, isThrough: !next() };
      }, MOST_CLICKS);
      expect(seen.isThrough).toBe(true);
      expect(seen.height).toBeLessThanOrEqual(28);
    },
  );
});
