import { expect, it } from "vitest";
import { TOPICS } from "#exercises/kinds.ts";
import { say } from "#words/message.ts";
import { TOOLS } from "../../components/tools/catalogue.ts";
import { FIGURES } from "../../content/figures.ts";
import { describeInBrowser, siteAddress } from "../support/browser.ts";
import { openHost } from "../support/host.ts";
import { DEFINITIONS } from "../support/widgets.ts";

/** Moves and colours, then the names of people, sources, languages and the site. */
const NOTATION = /^([udlr]+|[YRB]+|[RL]+)$/;
const NAMES = /Odd Swap|Jaap Scherphuis|Jaap’s Puzzle Page|OEIS|English|Español/g;
/** A seed or a pupil's code. It has no vowels, so it is never a word. */
const CODE = /\b[b-df-hjkmnp-tv-xz2-46-9]{4}\b/g;
/** Every other search is waited for. */
const ENDLESS = "One of the hardest 4×4 boards";

type Case = [name: string, attributes: Record<string, unknown>];
const CASES: Record<string, Case[]> = {
  widgets: DEFINITIONS.flatMap(([name, { examples }]) =>
    [{ attributes: {} }, ...examples]
      .filter((example: any) => say(example.title ?? "") !== ENDLESS)
      .map(({ attributes }): Case => [name, attributes]),
  ),
  questions: Object.keys(TOPICS).flatMap((kind) =>
    [1, 2, 3].map((level): Case => ["exercise", { kind, level }]),
  ),
  figures: Object.keys(FIGURES).map((name) => [`figure-${name}`, {}]),
  tools: Object.keys(TOOLS).map((name) => [`figure-${name}`, {}]),
};

/** Runs in the page: opens every fold, takes a few steps, and gathers what is shown or spoken. */
async function wordsIn([name, attributes]: Case) {
  // Every run sees the same shuffles and codes, and no case sees the work of another.
  let drawn = 1880;
  Math.random = () => (drawn = (drawn * 48271) % 0x7fffffff) / 0x7fffffff;
  localStorage.clear();
  const element = document.createElement(`oddswap-${name}`);
  for (const [key, text] of Object.entries(attributes)) element.setAttribute(key, String(text));
  document.querySelector("main")!.replaceChildren(element);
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
  const isWaking = (own: Element) =>
    own.localName.startsWith("oddswap-") && !own.shadowRoot?.querySelector("[data-live]");
  const isBusy = () =>
    document.head.querySelector("script[src]") ||
    [element, ...all("*")].some(isWaking) ||
    all(".job-status progress").length > 0 ||
    all(".note").some((own) => own.textContent!.normalize("NFKC") === "Loading...");
  /** Preact runs its effects just after a frame, and they may ask for more code or a search. */
  async function rest() {
    for (let calm = 0; calm < 2; calm = isBusy() ? 0 : calm + 1) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  }
  for (let round = 0; round < 4; round++) {
    await rest();
    for (const fold of all("details:not([open])")) fold.setAttribute("open", "");
    await rest();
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
          const words =
            text
              .replace(NAMES, "")
              .replace(CODE, "")
              .match(/[A-Za-z]{2,}/g) ?? [];
          if (words.some((word) => !NOTATION.test(word))) missed.add(`${own[0]}: ${text}`);
        }
      }
      expect([...missed]).toEqual([]);
    },
    1_200_000,
  );
});
