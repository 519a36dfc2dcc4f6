import { expect, it } from "vitest";
import { TOPICS } from "#exercises/kinds.ts";
import { TOOLS } from "../../components/tools/catalogue.ts";
import { FIGURES } from "../../content/figures.ts";
import { describeInBrowser, siteAddress } from "../support/browser.ts";
import { openHost } from "../support/host.ts";
import { DEFINITIONS } from "../support/widgets.ts";

/** Moves and colours, then the names of people, sources, languages and the site. */
const NOTATION = /^([udlr]+|[YRB]+|[RL]+)$/;
const NAMES = /Odd Swap|Jaap Scherphuis|Jaap’s Puzzle Page|OEIS|English|Español/g;

type Case = [name: string, attributes: Record<string, unknown>];
const CASES: Record<string, Case[]> = {
  widgets: DEFINITIONS.flatMap(([name, { examples }]) =>
    [{ attributes: {} }, ...examples].map(({ attributes }): Case => [name, attributes]),
  ),
  questions: Object.keys(TOPICS).flatMap((kind) =>
    [1, 2, 3].map((level): Case => ["exercise", { kind, level }]),
  ),
  figures: Object.keys(FIGURES).map((name) => [`figure-${name}`, {}]),
  tools: Object.keys(TOOLS).map((name) => [`figure-${name}`, {}]),
};

/** Runs in the page: opens every fold, takes a few steps, and gathers what is shown or spoken. */
async function wordsIn([name, attributes]: Case) {
  const element = document.createElement(`oddswap-${name}`);
  for (const [key, text] of Object.entries(attributes)) element.setAttribute(key, String(text));
  document.querySelector("main")!.replaceChildren(element);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  const within = (root: Element | ShadowRoot): Element[] =>
    [...root.querySelectorAll("*")].flatMap((own) =>
      own.shadowRoot ? [own, ...within(own.shadowRoot)] : own,
    );
  const all = (selector: string) =>
    within(element.shadowRoot!).filter((own) => own.matches(selector)) as HTMLElement[];
  const texts = new Set<string>();
  function gather() {
    for (const own of all(".widget, .widget *:not(style, .katex *)")) {
      for (const key of ["aria-label", "aria-description", "aria-valuetext", "title", "alt"]) {
        texts.add(own.getAttribute(key) ?? "");
      }
      // The builder quotes the reference, which is in English.
      if (own.matches("code, textarea, .builder-attributes *")) continue;
      for (const node of own.childNodes) if (node.nodeType === 3) texts.add(node.textContent!);
    }
  }
  while (all("[data-live]").length === 0) await pause();
  for (let round = 0; round < 4; round++) {
    await pause();
    for (const fold of all("details:not([open])")) fold.setAttribute("open", "");
    await pause();
    gather();
    all("[data-step^=next]:not(:disabled)")[0]?.click();
  }
  return [...texts];
}

describeInBrowser("in the test language", () => {
  it.each(Object.entries(CASES))(
    "%s show and speak no English",
    async (_, cases) => {
      const { page } = await openHost(
        `<main lang="en-xa"></main><footer class="colophon"></footer><script src="${siteAddress()}notebook.js"></script>`,
      );
      const missed = new Set<string>();
      for (const own of cases) {
        const texts = await page.evaluate(wordsIn, own);
        expect(texts.join(""), own[0]).toMatch(/[ａ-ｚ]/);
        for (const text of texts) {
          const words = text.replace(NAMES, "").match(/[A-Za-z]{2,}/g) ?? [];
          if (words.some((word) => !NOTATION.test(word))) missed.add(`${own[0]}: ${text}`);
        }
      }
      expect([...missed]).toEqual([]);
    },
    600_000,
  );
});
