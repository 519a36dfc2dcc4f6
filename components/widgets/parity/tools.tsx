import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { cellOf, writeSize, type Size } from "#maths/sliding/board.ts";
import { repairSwitch } from "#maths/sliding/repair.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Fold, Setup } from "#ui/controls.tsx";
import { Examples } from "#ui/examples.tsx";
import { Field } from "#ui/field.tsx";
import { BoardField, GoalField, sayAll } from "#puzzles/sliding/fields.tsx";
import { SizeFields } from "#puzzles/sliding/size-fields.tsx";
import { SolverLink } from "#puzzles/sliding/solver-link.tsx";
import { useWidget, WidgetContext } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { t } from "#words/message.ts";
import type { Question } from "./read.ts";

interface NextMovesProps {
  readonly question: Question;
  readonly decided: boolean;
  readonly onSwitch: (a: number, b: number) => void;
}

/** What to do about the verdict: repair the board, or see it solved. */
export function NextMoves({ question, decided, onSwitch }: NextMovesProps): JSX.Element {
  const { locked, fault, answerHidden } = useWidget();
  const { board, goal, analysis } = question;
  const pair = decided && !fault && !analysis.solvable ? repairSwitch(board, goal) : undefined;
  return (
    <Controls>
      {(analysis.solvable || answerHidden) && <SolverLink board={board} goal={goal} />}
      {!locked && (
        <Button
          icon="swap"
          title={t("Switch two tiles to make the board solvable")}
          disabled={!pair}
          waits
          onClick={() => onSwitch(cellOf(board, pair![0]), cellOf(board, pair![1]))}
        >
          {t("Repair")}
        </Button>
      )}
    </Controls>
  );
}

interface QuestionProps {
  readonly question: Question;
  /** What else to change with the problem. */
  readonly also: Patch;
}

function Menus({ question, also }: QuestionProps): JSX.Element {
  const { state } = useWidget();
  const { cycles } = question;
  // Cycles mean the same on any board that has their tiles, once the blank is written as 0.
  const carry = ({ rows, cols }: Size): Patch | undefined =>
    state.cycles?.trim() && cycles.flat().every((tile) => tile < rows * cols)
      ? { cycles: writeCycles(cycles) }
      : undefined;
  return (
    <div class="parity-texts">
      <Examples />
      <SizeFields problem={question} {...{ also, carry }} />
    </div>
  );
}

/** Cycles that the reader has yet to find are not given away by their field. */
function CyclesField({ question, also }: QuestionProps): JSX.Element {
  const widget = useWidget();
  const { answerHidden, state, fault } = widget;
  const { board, cycles, cyclesNotes } = question;
  const [typed, setTyped] = useState<string>();
  const isSecret = answerHidden && state.cycles !== typed && fault?.attribute !== "cycles";
  function onType(text: string): Patch {
    setTyped(text);
    return state.board === undefined ? also : { ...also, size: writeSize(board) };
  }
  return (
    <WidgetContext.Provider
      value={isSecret ? { ...widget, state: { ...state, cycles: "" } } : widget}
    >
      <Field
        attribute="cycles"
        label={t("Cycles")}
        lines={1}
        shown={answerHidden ? "" : writeCycles(cycles)}
        note={isSecret ? undefined : sayAll(cyclesNotes)}
        also={onType}
      />
    </WidgetContext.Provider>
  );
}

export function QuestionFields({ question, also }: QuestionProps): JSX.Element {
  const { projecting } = useWidget();
  const texts = (
    <div class="parity-texts">
      <BoardField problem={question} also={also} />
      <CyclesField question={question} also={also} />
    </div>
  );
  return (
    <Setup class="column">
      {!projecting && texts}
      <Fold
        title={t("Examples, size and goal")}
        holds={projecting ? ["board", "cycles", "goal"] : ["goal"]}
      >
        {projecting && texts}
        <Menus question={question} also={also} />
        <GoalField problem={question} also={also} />
      </Fold>
    </Setup>
  );
}
