import type { Page } from "playwright-core";
import { range } from "#maths/lists.ts";
import { SIDE_LIMIT } from "#maths/sliding/board.ts";
import { boardAt, permutationAt, stacksAt, type Attributes } from "./inputs.ts";
import type { Lab } from "./lab.ts";
import type { Row } from "./report.ts";
import { sideBySide } from "./side-by-side.ts";

const SLOWDOWN = 4;
const REPEATS = 4;
const GAP_MS = 200;
/** Between finding the field or tile and starting on it. */
const THINKING_MS = 500;

interface Trial {
  readonly name: string;
  readonly size: string;
  readonly problem: (variant: number) => Attributes;
  /** The field to type in. Without one, tiles are dragged. */
  readonly field?: string;
}

const TRIALS: Trial[] = [
  ...[4, SIDE_LIMIT].flatMap((side): Trial[] => {
    const board = { size: `${side}×${side}`, problem: boardAt.bind(null, side) };
    return [
      { ...board, name: "puzzle" },
      { ...board, name: "parity" },
      { ...board, name: "parity", field: "board" },
      { ...board, name: "solver", field: "board" },
    ];
  }),
  { name: "stacks", size: "largest", problem: stacksAt.bind(null, 1), field: "pieces" },
  { name: "permutation", size: "largest", problem: permutationAt.bind(null, 1), field: "value" },
];

async function focusOn(page: Page, field: string): Promise<void> {
  const input = page.locator(`[name="${field}"]`);
  for (const fold of await page.locator("details:not([open]) > summary").elementHandles()) {
    if (await input.isVisible()) break;
    await fold.click();
    await page.waitForTimeout(GAP_MS);
  }
  await input.focus();
}

/** Pastes all but the end of a new problem and types the rest, which is the dearest kind of key. */
async function type(page: Page, text: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text.slice(0, -1));
  await page.waitForTimeout(GAP_MS);
  await page.keyboard.type(text.slice(-1));
}

/** Drags a tile that is beside the blank on to it. */
async function drag(page: Page): Promise<void> {
  const blank = (await page.locator(".board-blank").first().boundingBox())!;
  const tray = (await page.locator(".board").first().boundingBox())!;
  const [x, y] = [blank.x + blank.width / 2, blank.y + blank.height / 2];
  await page.mouse.move(x + (x < tray.x + tray.width / 2 ? 1.1 : -1.1) * blank.width, y);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 6 });
  await page.mouse.up();
}

async function longestPause(page: Page, { name, problem, field }: Trial): Promise<number> {
  const attributes = problem(0);
  await page.evaluate((ask) => bench.timeWidget(ask.name, ask.attributes), { name, attributes });
  // Playwright's first look at a page runs a large script there, which is no pause of the widget's.
  await (field ? focusOn(page, field) : page.locator(".board").first().boundingBox());
  await page.waitForTimeout(THINKING_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const watch = await page.evaluateHandle(() => bench.watchPauses());
  for (const variant of range(REPEATS, 1)) {
    await (field ? type(page, problem(variant)[field]!) : drag(page));
    await page.waitForTimeout(GAP_MS);
  }
  const { longest, results } = await watch.evaluate((stop) => stop());
  if (results === 0) throw new Error(`The ${name} widget did not respond to being handled.`);
  return longest;
}

export async function pauseRows(lab: Lab): Promise<Row[]> {
  const rows: Row[] = [];
  for (const trial of TRIALS) {
    const action = `${trial.field ? "typing" : "dragging"} in \`${trial.name}\`, ${trial.size}`;
    const work = `Longest pause, slowed ${SLOWDOWN}×: ${action}`;
    rows.push(
      await sideBySide(lab, work, (own) => own.inNewPage((page) => longestPause(page, trial))),
    );
  }
  return rows;
}
