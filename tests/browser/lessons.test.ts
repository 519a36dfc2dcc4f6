import { parseHTML } from "linkedom";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { AttributeReader } from "#runtime/attributes.ts";
import { attributeNames } from "#runtime/state.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import worksheet from "../../components/tools/worksheet/definition.ts";
import { filesIn } from "../../src/build/files.ts";
import { describeInBrowser, openPage, settled, wake } from "../support/browser.ts";

describe.each(
  filesIn("content/lessons")
    .filter((file) => file.endsWith(".mdx"))
    .map((file) => file.replace(".mdx", "")),
)("%s", (name) => {
  const { document } = parseHTML(readFileSync(`dist/lessons/${name}/index.html`, "utf8"));

  it("fills 50 minutes, and gives each stage the time that its table does", () => {
    let clock = 0;
    for (const row of document.querySelector("main tbody")!.querySelectorAll("tr")) {
      const [from, to] = row.querySelector("td")!.textContent!.split("–").map(Number);
      const stage = document.getElementById(
        row.querySelector("a")!.getAttribute("href")!.slice(1),
      )!;
      expect(from).toBe(clock);
      expect(stage.nextElementSibling!.textContent).toMatch(new RegExp(`^${to - from} minutes`));
      clock = to;
    }
    expect(clock).toBe(50);
  });

  it("links only to states that the widgets and the worksheet maker accept", async () => {
    const links = [...document.querySelectorAll("main a[href*='?']")];
    expect(links.length).toBeGreaterThan(5);
    for (const link of links) {
      const { pathname, search } = new URL(link.getAttribute("href")!, "https://site.test/a/b/");
      const [, folder, widget] = pathname.split("/");
      const definition: any = folder === "embed" ? await WIDGETS[widget]() : worksheet;
      const state = Object.fromEntries(new URLSearchParams(search.replaceAll("sheet.", "")));
      expect(attributeNames(definition)).toEqual(expect.arrayContaining(Object.keys(state)));
      definition.read(new AttributeReader(state, definition.attributes));
    }
  });
});

type Check = (page: Page) => Promise<unknown>;

const embedded = (page: Page) => page.locator("[data-widget] > :last-child");

const widget =
  (result: object, then?: (widget: Locator) => Promise<unknown>): Check =>
  async (page) => {
    expect(await settled(embedded(page))).toMatchObject({ status: "ready", ...result });
    await then?.(embedded(page));
  };

const figure =
  (id: string): Check =>
  async (page) => {
    expect(await page.locator(".figure:target").getAttribute("id")).toBe(id);
    await (await wake(page, id)).getByRole("button", { name: "Projector" }).waitFor();
  };

const sheet =
  (text: string): Check =>
  async (page) =>
    (await wake(page, "sheet")).getByText(text).first().waitFor();

const chapter =
  (number: number): Check =>
  async (page) =>
    expect(await page.locator(".opening .kicker").textContent()).toContain(`Chapter ${number}`);

/** The verdict is held back, and a clicker reaches it. */
const clickerFinds = (tone: string) => async (parity: Locator) => {
  const verdict = parity.locator(`.verdict[data-tone="${tone}"]`);
  expect(await verdict.count()).toBe(0);
  await parity.getByRole("button", { name: "Projector" }).click();
  await parity.locator(".projecting").waitFor();
  for (let press = 0; press < 40 && !(await verdict.count()); press++)
    await parity.page().keyboard.press("PageDown");
  expect(await verdict.count()).toBe(1);
};

/** Every link that leaves the first plan, in order, with what the plan says is there. */
const ROUTE: [string, Check][] = [
  ["a sheet of tiles", sheet("A 15 puzzle to cut out")],
  ["the worksheet", sheet("2 versions of 8 questions on 2 pages")],
  ["an answer key", sheet("The answers to 8 questions, in all 2 versions")],
  ["chapter 2", chapter(2)],
  [
    "the 14-15 puzzle",
    widget({ solvable: false, moveCount: 0 }, async (puzzle) =>
      expect(await puzzle.locator(".frame-body").innerText()).not.toMatch(/cannot|impossible/i),
    ),
  ],
  ["a row of six tiles", figure("sort-row")],
  ["Chapter 3", chapter(3)],
  ["Who sits where?", figure("who-sits-where")],
  ["the cost of a cycle", figure("cycle-cost")],
  [
    "the solved board on a chequerboard",
    widget({ solved: true }, (puzzle) => puzzle.locator("[data-chequer]").waitFor()),
  ],
  ["longer to prove", chapter(4)],
  ["a scrambled board", widget({ switches: 6, blankDistance: 3 }, clickerFinds("bad"))],
  ["the challenge", widget({ cycles: [[14, 15]], blankDistance: 0 }, clickerFinds("bad"))],
  [
    "cycles",
    widget({ seed: "bus", count: 4 }, (set) => set.getByText("Write the cycles").waitFor()),
  ],
  ["verdicts", widget({ seed: "bus", count: 4 }, (set) => set.getByLabel("Yes").waitFor())],
  ["repair some impossible boards", widget({ count: 3 })],
  ["one last board", widget({ switches: 3, blankDistance: 1 }, clickerFinds("good"))],
  ["six larger boards", widget({ count: 6, seed: expect.stringMatching(/^homework-/) })],
];

describeInBrowser("a teacher with the first lesson plan", () => {
  it("follows it link by link", async () => {
    const page = await openPage("teachers/");
    await page.getByRole("link", { name: "Can it be solved?" }).click();
    await page.getByRole("heading", { name: "Before the lesson" }).waitFor();
    const plan = page.url();
    const links = page.locator("article a:not([href^='#'], .term a)");
    expect(await links.allInnerTexts()).toEqual(ROUTE.map(([words]) => words));

    for (const [index, [, check]] of ROUTE.entries()) {
      await links.nth(index).click();
      await page.waitForURL((address) => address.href !== plan);
      await check(page);
      await page.goto(plan);
    }
  }, 600_000);
});
