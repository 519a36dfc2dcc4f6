import type { JSX } from "preact";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { cellOf, writeSize } from "#maths/sliding/board.ts";
import { repairSwitch } from "#maths/sliding/repair.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Fold, Setup } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { BoardField, GoalField, type ProblemProps } from "#puzzles/sliding/fields.tsx";
import { SolverLink } from "#puzzles/sliding/solver-link.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import type { Question } from "./read.ts";

interface NextMovesProps {
  readonly question: Question;
  readonly decided: boolean;
  readonly onSwitch: (a: number, b: number) => void;
}

/** What to do about the verdict: repair the board, or see it solved. */
export function NextMoves({ question, decided, onSwitch }: NextMovesProps): JSX.Element {
  const { locked, fault } = useWidget();
  const { board, goal } = question;
  const pair = decided && !fault ? repairSwitch(board, goal) : undefined;
  return (
    <Controls>
      {!locked && (
        <Button
          icon="swap"
          title="Switch two tiles to make the board solvable"
          disabled={!pair}
          onClick={() => onSwitch(cellOf(board, pair![0]), cellOf(board, pair![1]))}
        >
          Repair
        </Button>
      )}
      <SolverLink board={board} goal={goal} />
    </Controls>
  );
}

const loadMenus = (): Promise<typeof import("./menus.tsx")> => import("./menus.tsx");

/** Fetched when the fold is opened, to keep a page with only this widget within its budget. */
function LazyMenus(props: ProblemProps): JSX.Element {
  const { module, retry } = useLazy(loadMenus);
  return module ? <module.Menus {...props} /> : <Loading retry={retry} />;
}

export function QuestionFields({
  question,
  also,
}: {
  question: Question;
  also: Patch;
}): JSX.Element {
  const { answerHidden, projecting, state } = useWidget();
  const { board, cycles, cyclesNote } = question;
  // Cycles that the reader has yet to find are not given away by their field.
  const shown = answerHidden ? "" : writeCycles(cycles);
  const texts = (
    <div class="parity-texts">
      <BoardField problem={question} also={also} />
      <Field
        attribute="cycles"
        label="Cycles"
        lines={1}
        shown={shown}
        note={cyclesNote}
        also={state.board === undefined ? also : { ...also, size: writeSize(board) }}
      />
    </div>
  );
  return (
    <Setup class="column">
      {!projecting && texts}
      <Fold title="Examples, size and goal">
        {projecting && texts}
        <LazyMenus problem={question} also={also} />
        <GoalField problem={question} also={also} />
      </Fold>
    </Setup>
  );
}
