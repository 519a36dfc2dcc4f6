import type { VNode } from "preact";
import { orderedBoard, type Board } from "#maths/sliding/board.ts";
import { traceDeepening, type Visit } from "#maths/sliding/solve/trace.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./styles.css?inline";
import { SearchTree } from "./tree.tsx";

const START: Board = { rows: 3, cols: 3, tiles: [2, 4, 3, 1, 5, 6, 7, 8, 0] };
const VISITS = traceDeepening(START, orderedBoard(START));

function describe({ moves, bound, allowance, outcome }: Visit): string {
  const values = { made: moves.length, bound, allowance, best: moves.length + bound };
  if (outcome === "solved")
    return t("Solved in {made} moves, and nothing shorter was left.", values);
  if (moves === "") {
    return allowance === bound
      ? t("The bound is {bound}, so allow {allowance} moves and look for a solution.", values)
      : t(
          "Every path failed, so {before} moves are not enough. Start again and allow {allowance}.",
          { before: allowance - 2, allowance },
        );
  }
  return outcome === "go on"
    ? t(
        "{made, plural, one {# move} other {# moves}} made and at least {bound} to go is {best}. Go on.",
        values,
      )
    : t(
        "{made, plural, one {# move} other {# moves}} made and at least {bound} to go is {best}, more than {allowance}. Turn back.",
        values,
      );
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
        <BoardPicture board={visit.board} label={t("The board being tried")} />
        <SearchTree visits={VISITS} step={step} />
      </div>
      <Stepper step={step} last={last} pace={1400} onStep={(step) => set({ step })} />
      <Verdict open tone={visit.outcome === "solved" ? "good" : "plain"}>
        {describe(visit)}
      </Verdict>
    </div>
  );
}
