// Prints each speed figure beside its baseline, as the table in docs/performance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { InputError } from "#readers/text/input-error.ts";
import { randomBoards, readBoardFile } from "./bench/boards.ts";
import { depthRows } from "./bench/depth-rows.ts";
import { DOCS_PAGE, withFigures } from "./bench/docs-page.ts";
import { openLab } from "./bench/lab.ts";
import { pauseRows } from "./bench/pause-rows.ts";
import { writeTable, type Row } from "./bench/report.ts";
import { scalingRows } from "./bench/scaling-rows.ts";
import { solverRows } from "./bench/solver-rows.ts";
import { CHROMIUM, NO_CHROMIUM } from "./chromium.ts";

const PARTS = { depths: depthRows, solver: solverRows, scaling: scalingRows, pauses: pauseRows };
const USAGE = `Usage: npm run bench -- [FILE] [--write | --only ${Object.keys(PARTS).join("|")}]`;

function readArguments(): { file?: string; only?: string; write?: boolean } {
  try {
    const options = { only: { type: "string" }, write: { type: "boolean" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const fits = values.only === undefined || (Object.hasOwn(PARTS, values.only) && !values.write);
    if (fits && positionals.length <= 1) return { file: positionals[0], ...values };
  } catch (error) {
    console.error((error as Error).message);
  }
  throw new InputError(USAGE);
}

async function main(): Promise<void> {
  const { file, only, write } = readArguments();
  const boards = file === undefined ? randomBoards() : readBoardFile(file);
  if (!CHROMIUM) throw new InputError(NO_CHROMIUM);
  const lab = await openLab();
  try {
    const rows: Row[] = [];
    for (const [name, measure] of Object.entries(PARTS)) {
      if (only && only !== name) continue;
      console.error(`Measuring: ${name}…`);
      rows.push(...(await measure(lab, boards)));
    }
    const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores`;
    const figures = [
      `${machine}; Chromium ${lab.version}; Node ${process.versions.node}.`,
      `Boards: ${boards.name}.\n`,
      writeTable(rows),
    ].join("\n");
    console.log(figures);
    if (write) writeFileSync(DOCS_PAGE, withFigures(readFileSync(DOCS_PAGE, "utf8"), figures));
  } finally {
    await lab.close();
  }
}

await main().catch((error: unknown) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
});
