import { expect, it } from "vitest";
import { TOPICS } from "#exercises/kinds.ts";
import type { Definition } from "#runtime/definition.ts";
import { say } from "#words/message.ts";
import { TOOLS } from "../../components/tools/catalogue.ts";
import { FIGURES } from "../../content/figures.ts";
import { describeInBrowser, siteAddress } from "../support/browser.ts";
import { openHost } from "../support/host.ts";
import { DEFINITIONS } from "../support/widgets.ts";

/** Moves and colours, then the names of people, sources, languages, formats and the site. */
const NOTATION = /^([udlr]+|[YRB]+|[RL]+)$/;
const NAMES = /Odd Swap|Jaap Scherphuis|Jaap’s Puzzle Page|OEIS|English|Español|SCORM/g;
/** A seed or a pupil's code. It has no vowels, so it is never a word. */
const CODE = /\b[b-df-hjkmnp-tv-xz2-46-9]{4}\b/g;
/** What an error tells the reader to type: an attribute's choices, or a position. */
const TO_TYPE = /ｍｕｓｔ ｂｅ [\w, -]+ ｏｒ [\w-]+|“blue [x.\d/]+”/g;
/** The language of cells is the same for every reader. The gallery shows a cell too. */
const HAS_CELL = /^(cell|figure-embed-builder)$/;
const IN_CELLS = DEFINITIONS.find(([name]) => name === "cell")![1]
  .examples.flatMap(({ attributes }) => attributes.source!.match(/[A-Za-z]+/g)!)
  .concat("board");
/** Every other search is waited for. */
const ENDLESS = "One of the hardest 4×4 boards";

interface Case {
  name: string;
  attributes?: Record<string, unknown>;
  task: "read" | "share" | "answer" | "spoil";
  /** The attributes that `spoil` gives bad text. An error may name them. */
  spoilt?: string[];
}

const definitionsOf = (catalogue: typeof FIGURES) =>
  Promise.all(
    Object.entries(catalogue).map(async ([name, load]) => [`figure-${name}`, await load()]),
  ) as Promise<[string, Definition][]>;
const OTHERS = [...(await definitionsOf(FIGURES)), ...(await definitionsOf(TOOLS))];

const CASES: Record<string, Case[]> = {
  widgets: DEFINITIONS.flatMap(([name, { examples }]) =>
    [{ title: "", attributes: {} }, ...examples]
      .filter(({ title }) => say(title) !== ENDLESS)
      .map(({ attributes }): Case => ({ name, attributes, task: "read" })),
  ),
  "figures and tools": OTHERS.map(([name]) => ({ name, task: "read" })),
  "Share dialogs": ["parity", "exercise", "lesson", "figure-cycle-cost"].map((name) => ({
    name,
    task: "share",
  })),
  "questions, wrong answers, hints and solutions": Object.keys(TOPICS).flatMap((kind) =>
    [1, 2, 3].map((level) => ({ name: "exercise", attributes: { kind, level }, task: "answer" })),
  ),
  errors: [...DEFINITIONS, ...OTHERS].map(([name, { attributes }]) => ({
    name,
    task: "spoil",
    // The composer's shelf is written by the build, and never by a reader.
    spoilt: [...Object.keys(attributes).filter((key) => key !== "shelf"), "theme"],
  })),
};

/** Runs in the page: does a case's task, and gathers what is shown or spoken on the way. */
async function wordsIn({ name, attributes = {}, task, spoilt = [] }: Case) {
  // Every run sees the same shuffles and codes, and no case sees the work of another.
  let drawn = 1880;
  Math.random = () => (drawn = (drawn * 48271) % 0x7fffffff) / 0x7fffffff;
  localStorage.clear();
  const element: any = document.createElement(`oddswap-${name}`);
  for (const [key, text] of Object.entries(attributes)) element.setAttribute(key, String(text));
  document.querySelector("main")!.replaceChildren(element);
  const within = (root: Element | ShadowRoot): Element[] =>
    [...root.querySelectorAll("*")].flatMap((own) =>
      own.shadowRoot ? [own, ...within(own.shadowRoot)] : own,
    );
  const all = (selector: string): any[] =>
    within(element.shadowRoot).filter((own) => own.matches(selector));

  const isWaking = (own: Element) =>
    own.localName.startsWith("oddswap-") && !own.shadowRoot?.querySelector("[data-live]");
  const isBusy = () =>
    document.head.querySelector("script[src]") ||
    [element, ...all("*")].some(isWaking) ||
    all(".note").some((own) => own.textContent.normalize("NFKC") === "Loading...") ||
    (task !== "spoil" &&
      (element.result?.status === "working" || all(".job-status progress").length > 0));
  /** Preact runs its effects just after a frame, and they may ask for more code or a search. */
  async function rest() {
    for (let calm = 0; calm < 2; calm = isBusy() ? 0 : calm + 1) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  }

  const texts = new Set<string>();
  function gather(selector = ".widget, .widget *:not(style, .katex *)") {
    for (const own of all(selector)) {
      for (const key of ["aria-label", "aria-description", "aria-valuetext", "title", "alt"]) {
        texts.add(own.getAttribute(key) ?? "");
      }
      // The builder quotes the reference, and says that it is in English.
      if (own.matches("code, textarea, .builder-attributes *")) continue;
      for (const node of own.childNodes) if (node.nodeType === 3) texts.add(node.textContent);
    }
  }
  async function press(control?: HTMLElement) {
    control?.click();
    await rest();
    for (const fold of all("details:not([open])")) fold.setAttribute("open", "");
    await rest();
    gather();
  }

  /** None has letters, since what was typed is quoted back. */
  const SLIPS = ["§", "-1", "0", "7", "1 1", "2 1", "(1 2", "(1 3)", "1 2 / 3", "9999999999"];
  const DISABLED = ":disabled, [aria-disabled=true]";
  const tasks = {
    async read() {
      for (let step = 0; step < 3; step++)
        await press(all(`[data-step^=next]:not(${DISABLED})`)[0]);
    },
    async share() {
      await press(all(".frame-tools button").at(-1));
      const ways = all("dialog :is(fieldset, [role=radiogroup])")[0].querySelectorAll("input");
      for (const way of ways) await press(way);
    },
    async answer() {
      const help = () => all(".question-card [data-step=next]")[0];
      await press(help().previousElementSibling);
      for (const [index, text] of SLIPS.entries()) {
        const radios = all(".exercise-fields [type=radio]");
        radios[index % radios.length]?.click();
        for (const field of all(".question-card [type=text]")) {
          await Promise.resolve();
          field.value = text;
          field.dispatchEvent(new Event("input"));
        }
        await rest();
        await press(help().previousElementSibling);
      }
      while (!help().matches(DISABLED)) await press(help());
    },
    async spoil() {
      for (const key of spoilt) {
        for (const text of SLIPS) {
          element.setAttribute(key, text);
          gather(".fault, .fault *");
        }
        element.removeAttribute(key);
      }
    },
  };
  await press();
  await tasks[task]();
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
        expect(texts.join(""), own.name).toMatch(/[ａ-ｚ]/);
        for (const text of texts) {
          const bare = [
            NAMES,
            CODE,
            TO_TYPE,
            ...(own.spoilt ?? []).map((key) => `“${key}”`),
          ].reduce<string>((rest, allowed) => rest.replaceAll(allowed, ""), text);
          const isNotation = (word: string) =>
            NOTATION.test(word) || (HAS_CELL.test(own.name) && IN_CELLS.includes(word));
          if (bare.match(/[A-Za-z]{2,}/g)?.some((word) => !isNotation(word)))
            missed.add(`${own.name}: ${text}`);
        }
      }
      expect([...missed]).toEqual([]);
    },
    1_200_000,
  );
});
