// Does one piece of work on a group in a fresh process, and prints its cost as JSON.
import { buildChain } from "#maths/group/chain.ts";
import { startSearch } from "#maths/group/depths.ts";
import { finish } from "#maths/search/job.ts";

export interface Cost {
  /** Processor milliseconds for each run. */
  readonly times: readonly number[];
  /** The order, or the counts by depth. */
  readonly answer: string;
  /** How far the process's peak memory rose. */
  readonly megabytes?: number;
}

export interface Task {
  readonly moves: number[][];
  readonly work: "order" | "depths";
  readonly runs: number;
}

function answerTo({ moves, work }: Task): string {
  const chain = finish(buildChain(moves));
  if (work === "order") return String(chain.order);
  const search = finish(startSearch(chain, moves, "step"));
  while (!search.done) search.advance();
  return search.counts.join();
}

const task = JSON.parse(process.argv[2]!) as Task;
const before = process.memoryUsage.rss();
const times: number[] = [];
let answer = "";
while (times.length < task.runs) {
  const start = process.cpuUsage();
  answer = answerTo(task);
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
}
const megabytes = (1024 * process.resourceUsage().maxRSS - before) / 1e6;
console.log(JSON.stringify({ times, answer, megabytes } satisfies Cost));
