import type { VNode } from "preact";
import { BLANK } from "#maths/sliding/board.ts";
import { totalOf } from "#maths/sliding/inversion-rule.ts";
import { GOALS, ruling, type Mistake } from "#maths/sliding/mistaken-rules.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, Trail } from "#puzzles/proof-figures/counts.tsx";
import { recentBoards } from "#puzzles/proof-figures/use-slides.ts";
import { Controls } from "#ui/controls.tsx";
import { Toggle } from "#ui/options.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t, msg, say, type Message } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";
import { parityOf } from "#maths/permutation/permutation.ts";

interface Trial {
  readonly mistake: Mistake;
  readonly mended: boolean;
  readonly moves: string;
}

const REMEDIES: Readonly<Record<Mistake, Message>> = {
  "rows-forgotten": msg("Add the rows below the blank"),
  "blank-counted": msg("Leave the blank out"),
  "goal-ignored": msg("Compare with the goal’s score"),
};

/** Slides that show each rule failing. */
const FOOLING: Readonly<Record<Mistake, string>> = {
  "rows-forgotten": "lu",
  "blank-counted": "l",
  "goal-ignored": "rd",
};

export function TrialView({ value: { mistake, mended, moves } }: { value: Trial }): VNode {
  const { set } = useWidget();
  const goal = GOALS[mistake];
  const applied = mended ? undefined : mistake;
  const boards = recentBoards(goal, moves);
  const rulings = boards.map((board) => ruling(board, goal, applied));
  const { score, target, solvable } = rulings.at(-1)!;
  const [parity, moved] = [parityOf(totalOf(score)), moves !== ""];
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
      <ClickerMoves script={FOOLING[mistake]} moves={moves} onMoves={(to) => set({ moves: to })} />
      <Counts
        counts={[
          [t("Inversions"), score.inversions],
          [t("Rows below blank"), score.rows],
        ]}
      />
      <Trail label={t("Scores")} values={rulings.map((past) => totalOf(past.score))} />
      <Answer>
        <Controls>
          <Toggle checked={mended} onChange={(on) => set({ mended: on || undefined })}>
            {say(REMEDIES[mistake])}
          </Toggle>
        </Controls>
      </Answer>
      <Verdict tone={solvable ? "good" : "bad"}>
        {target
          ? rich(
              "The score is {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}, and the goal’s is {target}.",
              { parity, target: totalOf(target) },
            )
          : rich(
              "The score is {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}.",
              { parity },
            )}{" "}
        {solvable
          ? t(
              "So the rule says “solvable”. That is right: {moved, select, true {you slid here from the goal} other {this is the goal}}.",
              { moved },
            )
          : t(
              "So the rule says “impossible”. That is wrong: {moved, select, true {you slid here from the goal} other {this is the goal}}.",
              { moved },
            )}
      </Verdict>
    </Beside>
  );
}
