import type { VNode } from "preact";
import { orderedBoard, type Board } from "#maths/sliding/board.ts";
import { traceDeepening, type Visit } from "#maths/sliding/solve/trace.ts";
import { plural } from "#words/format.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";
import { SearchTree } from "./tree.tsx";

const START: Board = { rows: 3, cols: 3, tiles: [2, 4, 3, 1, 5, 6, 7, 8, 0] };
const VISITS = traceDeepening(START, orderedBoard(START));

function describe({ moves, bound, allowance, outcome }: Visit): string {
  if (outcome === "solved") return `Solved in ${moves.length} moves, and nothing shorter was left.`;
  if (moves === "") {
    return allowance === bound
      ? `The bound is ${bound}, so allow ${allowance} moves and look for a solution.`
      : `Every path failed, so ${allowance - 2} moves are not enough. Start again and allow ${allowance}.`;
  }
  const total = `${plural(moves.length, "move")} made and at least ${bound} to go is ${moves.length + bound}`;
  return outcome === "go on" ? `${total}. Go on.` : `${total}, more than ${allowance}. Turn back.`;
}

export function SearchTreeView({ value }: { value: number }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const last = VISITS.length - 1;
  const step = Math.min(value, last);
  const visit = VISITS[step]!;
  return (
    <div class="column">
      <div class="search-tree-pair">
        <BoardPicture board={visit.board} label="The board being tried" />
        <SearchTree visits={VISITS} step={step} />
      </div>
      <Verdict open tone={visit.outcome === "solved" ? "good" : "plain"}>
        {describe(visit)}
      </Verdict>
      <Stepper step={step} last={last} pace={1400} onStep={(step) => set({ step })} />
    </div>
  );
}
