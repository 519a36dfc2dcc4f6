import { sum } from "#maths/lists.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { tileDistances } from "#maths/sliding/solve/distances.ts";
import { formatNumber } from "#words/format.ts";
import type { Boards, Puzzle } from "./boards.ts";
import type { Lab } from "./lab.ts";
import { forUsualGoal, PEER, timePeer } from "./peer.ts";
import { ms, speedRow, times, type Row } from "./report.ts";
import { solveAll, type Solved } from "./solving.ts";

/** The published mean for 5-5-5 tables on Korf's boards. */
const PUBLISHED_POSITIONS = 3_100_000;
const PEER_BOARDS = 8;
const PEER_EXPANSIONS = 750_000;

const totalTime = (solved: readonly Solved[]): number => sum(solved.map(({ time }) => time));

function positionsRow(work: string, solved: readonly Solved[]): Row {
  const mean = Math.round(sum(solved.map(({ positions }) => positions)) / solved.length);
  const baseline = `${formatNumber(PUBLISHED_POSITIONS)}, published for Korf's`;
  return [
    work,
    formatNumber(mean),
    baseline,
    `${times(PUBLISHED_POSITIONS / Math.max(mean, 1))} fewer`,
  ];
}

/** The peer's bound is the sum of distances, so it is offered the boards where that is closest. */
function peerRows(puzzles: readonly Puzzle[], solved: readonly Solved[]): Row[] {
  const gap = (puzzle: Puzzle): number =>
    solved[puzzles.indexOf(puzzle)]!.length - sum(tileDistances(puzzle.board, puzzle.goal));
  const finished: Puzzle[] = [];
  const offered = puzzles.filter(forUsualGoal).sort((a, b) => gap(a) - gap(b));
  let theirs = 0;
  for (const puzzle of offered.slice(0, PEER_BOARDS)) {
    const time = timePeer(forUsualGoal(puzzle)!, PEER_EXPANSIONS);
    if (time === undefined) continue;
    finished.push(puzzle);
    theirs += time;
  }
  if (finished.length === 0)
    return [["Shortest solutions, against the peer", "", `${PEER} finished none`, ""]];
  const work = `Shortest, the ${finished.length === 1 ? "1 board" : `${finished.length} boards`} that the peer finished`;
  return [
    speedRow(`${work}, from nothing`, totalTime(solveAll(finished)), theirs, "peer"),
    speedRow("The same, with the tables built", totalTime(solveAll(finished)), theirs, "peer"),
  ];
}

export async function solverRows(lab: Lab, { puzzles }: Boards): Promise<Row[]> {
  const solved = await lab.inNewPage((page) =>
    page.evaluate((all) => bench.solveAll(all), puzzles),
  );
  const afresh = await lab.inNewPage((page) =>
    page.evaluate((all) => bench.solveEachAfresh(all), puzzles),
  );
  const memory = await lab.inNewPage((page) => page.evaluate(() => bench.peakMemory()));
  const most = Math.max(...solved.map(({ positions }) => positions));
  const { board, goal } = puzzles[solved.findIndex(({ positions }) => positions === most)]!;
  const hardest = await lab.inNewPage((page) =>
    page.evaluate((attributes) => bench.timeWidget("solver", attributes), {
      board: writeBoard(board),
      goal: writeBoard(goal),
    }),
  );
  const proved = solved.filter((result) => result.proved).length;
  return [
    ...peerRows(puzzles, solved),
    positionsRow("Positions a board, keeping tables between boards", solved),
    positionsRow("Positions a board, each starting with no tables", afresh),
    [
      `All ${solved.length} boards (${proved} proved), building tables included`,
      ms(totalTime(solved)),
      "",
      "",
    ],
    ["`solver`, new element to result: the hardest of them", ms(hardest.time), "", ""],
    [
      "Peak memory for one goal's tables",
      `${Math.round(memory / 1e6)} MB`,
      "100 MB, the limit",
      "",
    ],
  ];
}
