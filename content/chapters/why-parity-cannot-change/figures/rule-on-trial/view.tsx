import type { VNode } from "preact";
import { BLANK } from "#maths/sliding/board.ts";
import { totalOf } from "#maths/sliding/inversion-rule.ts";
import { GOALS, ruling, type Mistake } from "#maths/sliding/mistaken-rules.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, ParityWord, Trail } from "#puzzles/proof-figures/counts.tsx";
import { recentBoards } from "#puzzles/proof-figures/use-slides.ts";
import { Controls } from "#ui/controls.tsx";
import { Toggle } from "#ui/options.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface Trial {
  readonly mistake: Mistake;
  readonly mended: boolean;
  readonly moves: string;
}

const REMEDIES: Readonly<Record<Mistake, string>> = {
  "rows-forgotten": "Add the rows below the blank",
  "blank-counted": "Leave the blank out",
  "goal-ignored": "Compare with the goal’s score",
};

export function TrialView({ value: { mistake, mended, moves } }: { value: Trial }): VNode {
  const { set } = useWidget();
  const goal = GOALS[mistake];
  const applied = mended ? undefined : mistake;
  const boards = recentBoards(goal, moves);
  const rulings = boards.map((board) => ruling(board, goal, applied));
  const { score, target, solvable } = rulings.at(-1)!;
  const countsBlank = applied === "blank-counted";

  return (
    <Beside
      picture={
        <PlayBoard
          board={boards.at(-1)!}
          zero={countsBlank}
          colours={new Map(countsBlank ? [[BLANK, 0]] : [])}
          onMoves={(more) => set({ moves: moves + more })}
        />
      }
    >
      <Counts counts={{ Inversions: score.inversions, "Rows below blank": score.rows }} />
      <Trail label="Scores" values={rulings.map((past) => totalOf(past.score))} />
      <Verdict open tone={solvable ? "good" : "bad"}>
        The score is <ParityWord of={totalOf(score)} />
        {target && `, like the goal’s ${totalOf(target)}`}, so the rule says{" "}
        {solvable ? "“solvable”. That is right" : "“impossible”. That is wrong"}:{" "}
        {moves ? "you slid here from the goal" : "this is the goal"}.
      </Verdict>
      <Controls>
        <Toggle checked={mended} onChange={(on) => set({ mended: on || undefined })}>
          {REMEDIES[mistake]}
        </Toggle>
      </Controls>
    </Beside>
  );
}
