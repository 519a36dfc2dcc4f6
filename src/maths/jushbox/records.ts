import { sameList } from "../lists.ts";
import { type Box, type Move, playAll, type Task } from "./box.ts";
import stored from "./records.json" with { type: "json" };
import type { Stage } from "./search/proof.ts";
import { disguise } from "./symmetry.ts";

/** What `npm run prove` writes about one task. */
export interface StoredRecord {
  id: string;
  start: string;
  goal: string;
  moves: string;
  foundBy: "beam search" | "bounded search";
  lowerBound: number;
  stages: Stage[];
  cpuSeconds: number;
}

export const RECORDS = stored as StoredRecord[];

export interface KnownBest {
  moves: Move[];
  lowerBound: number;
  stages: Stage[];
}

/** The records are in exactly the form that `formatBox` and `formatMoves` write. */
function boxOf(written: string): Box {
  return written.split(/[ /]+/).map((stack) => stack.replace("-", ""));
}

function movesIn(written: string): Move[] {
  return written.split(" ").map(([from, to]) => ({ from: Number(from) - 1, to: Number(to) - 1 }));
}

export function taskOf(record: StoredRecord): Task {
  return { start: boxOf(record.start), goal: boxOf(record.goal) };
}

/** The stored record for a task, in whatever disguise. Its moves are replayed before it is trusted. */
export function recordFor(task: Task): KnownBest | undefined {
  for (const record of RECORDS) {
    const known = taskOf(record);
    const moves = disguise(known, task)?.carry(movesIn(record.moves));
    if (moves && sameList(playAll(task.start, moves), task.goal)) {
      return { moves, lowerBound: record.lowerBound, stages: record.stages };
    }
  }
  return undefined;
}
