/**
 * Finds a solution for every Jushbox objective, proves as much as it can about the shortest, and
 * writes src/maths/jushbox/records.json. It starts from nothing: no stored record is consulted.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  formatBox,
  formatMoves,
  type Move,
  playAll,
  reversed,
  type Task,
} from "#maths/jushbox/box.ts";
import { objectives, startingBox } from "#maths/jushbox/objectives.ts";
import type { StoredRecord } from "#maths/jushbox/records.ts";
import { beamSearch } from "#maths/jushbox/search/beam.ts";
import { newProof, type Proof, prove } from "#maths/jushbox/search/proof.ts";
import { tidy } from "#maths/jushbox/steps.ts";
import { backwards, disguise } from "#maths/jushbox/symmetry.ts";
import { finish } from "#maths/search/job.ts";
import { formatNumber, listInWords } from "#words/format.ts";
import { quote } from "#words/quote.ts";

const FILE = new URL("../src/maths/jushbox/records.json", import.meta.url);
const BEAM = { width: 2000, limit: 100, impatience: 6 };
const USAGE = `Usage: npm run prove -- [--resume] [--gigabytes N] [TASK...]

  TASK           Work on these tasks only, such as box-layers-YRB, and keep the others
  --resume       Skip tasks that the file already gives as proved
  --gigabytes N  Memory for the search tables (default 12)`;

/** The objectives that really differ: the others are these in disguise. */
function distinctTasks(): Map<string, Task> {
  const tasks = new Map<string, Task>();
  for (const [name, stackCount] of Object.entries({ row: 3, box: 9 })) {
    for (const { id, goal } of objectives(stackCount)) {
      const task = { start: startingBox(stackCount), goal };
      const isNew = [...tasks.values()].every((known) => !disguise(known, task));
      if (isNew) tasks.set(`${name}-${id}`, task);
    }
  }
  return tasks;
}

function shortestByBeam(task: Task): Move[] {
  const forth = finish(beamSearch(task, BEAM));
  const back = finish(beamSearch(backwards(task), BEAM));
  const found = [forth, back && reversed(back)].filter((moves) => moves !== undefined);
  return found.reduce((best, moves) => (moves.length < best.length ? moves : best));
}

function watch(proving: Generator<undefined>, proof: Proof): void {
  let shown = 0;
  let lastNews = Date.now();
  for (let done = false; !done;) {
    done = proving.next().done ?? false;
    for (const stage of proof.stages.slice(shown)) {
      const cost = stage.kind === "search" ? ` (${formatNumber(stage.positions)} positions)` : "";
      console.log(`  ${stage.kind}: at least ${stage.bound}${cost}`);
    }
    shown = proof.stages.length;
    if (proof.searching && Date.now() - lastNews > 10_000) {
      const { limit, depth, positions } = proof.searching;
      console.log(`    limit ${limit}, depth ${depth}: ${formatNumber(positions)} positions`);
      lastNews = Date.now();
    }
  }
}

function derive(id: string, task: Task, byteLimit: number): StoredRecord {
  const began = process.cpuUsage();
  const beam = shortestByBeam(task);
  console.log(`${id}\n  beam search: ${beam.length} moves`);
  const proof = newProof(task);
  watch(
    prove(task, proof, () => beam.length, byteLimit),
    proof,
  );
  const moves = tidy(proof.moves ?? beam);
  if (formatBox(playAll(task.start, moves)) !== formatBox(task.goal)) {
    throw new Error(`The solution found for ${id} does not reach its goal.`);
  }
  const { user, system } = process.cpuUsage(began);
  console.log(
    proof.outOfMemory
      ? `  OPEN: between ${proof.lowerBound} and ${moves.length}. The search ran out of memory.`
      : `  PROVED: the shortest solution has ${moves.length} moves.`,
  );
  return {
    id,
    start: formatBox(task.start),
    goal: formatBox(task.goal),
    moves: formatMoves(moves),
    foundBy: proof.moves ? "bounded search" : "beam search",
    lowerBound: proof.lowerBound,
    stages: proof.stages,
    cpuSeconds: Math.round((user + system) / 1e5) / 10,
  };
}

function refuse(message: string): never {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readOptions(): { names: string[]; resume: boolean; gigabytes: number } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        resume: { type: "boolean", default: false },
        gigabytes: { type: "string", default: "12" },
        help: { type: "boolean" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const gigabytes = Number(values.gigabytes);
    if (!(gigabytes > 0)) refuse(`--gigabytes must be above 0, not ${quote(values.gigabytes)}.`);
    return { names: positionals, resume: values.resume, gigabytes };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { names, resume, gigabytes } = readOptions();
const tasks = distinctTasks();
const unknown = names.find((name) => !tasks.has(name));
if (unknown !== undefined) {
  refuse(`There is no task ${quote(unknown)}. Choose from ${listInWords([...tasks.keys()])}.`);
}

const stored: StoredRecord[] = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : [];
const records = new Map(stored.map((record) => [record.id, record]));
for (const [id, task] of tasks) {
  const old = records.get(id);
  const proved = old !== undefined && old.lowerBound === old.moves.split(" ").length;
  if ((names.length > 0 && !names.includes(id)) || (resume && proved)) continue;
  records.set(id, derive(id, task, gigabytes * 1e9));
  // Written after every task, so that an interrupted run loses only the task in hand.
  const inOrder = [...tasks.keys()].flatMap((key) => records.get(key) ?? []);
  writeFileSync(FILE, `${JSON.stringify(inOrder, null, 2)}\n`);
}
console.log(`Peak memory: ${formatNumber(Math.round(process.resourceUsage().maxRSS / 1000))} MB`);
