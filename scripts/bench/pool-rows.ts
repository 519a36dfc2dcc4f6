import { existsSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { sum } from "#maths/lists.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import type { Boards } from "./boards.ts";
import type { Lab } from "./lab.ts";
import { ms, times, type Row } from "./report.ts";

const HARD_BOARDS = 10;

type Problem = Record<string, string>;

/** The most memory that a page's process has held. Only Linux tells. */
async function peakMegabytes(page: Page, problems: Problem[]): Promise<number> {
  await page.evaluate((all) => bench.timeSolvers(all), problems);
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type, id }) => type === "renderer" && existsSync(`/proc/${id}/status`))
    .map(({ id }) =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    );
  return Math.round(Math.max(0, ...peaks.filter(Boolean)) / 1000);
}

export async function poolRows(lab: Lab, { puzzles }: Boards): Promise<Row[]> {
  const solved = await lab.inNewPage((page) =>
    page.evaluate((all) => bench.solveAll(all), puzzles),
  );
  const kept = sum(solved.map(({ time }) => time));
  const problems = puzzles
    .map(({ board, goal }, index) => ({ board, goal, effort: solved[index]!.positions }))
    .sort((a, b) => b.effort - a.effort)
    .map(({ board, goal }) => ({ board: writeBoard(board), goal: writeBoard(goal) }));
  const all = await lab.inNewPage((page) =>
    page.evaluate((own) => bench.timeSolvers(own), problems),
  );
  const one = await lab.inNewPage((page) => peakMegabytes(page, problems.slice(0, 1)));
  const ten = await lab.inNewPage((page) => peakMegabytes(page, problems.slice(0, HARD_BOARDS)));
  const rows: Row[] = [
    [
      `${problems.length} new \`solver\` elements on one page`,
      ms(all),
      `${ms(kept)}, the searches alone`,
      `${times(all / kept)} the cost`,
    ],
    [
      `Peak memory of a page with the ${HARD_BOARDS} hardest`,
      `${ten} MB`,
      `${one} MB, with the hardest`,
      `${times(ten / one)} as much`,
    ],
  ];
  return one > 0 ? rows : rows.slice(0, 1);
}
