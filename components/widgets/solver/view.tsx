import type { VNode } from "preact";
import { analyse } from "#maths/sliding/parity.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import { Button } from "#ui/button.tsx";
import { Fold, Setup } from "#ui/controls.tsx";
import { Examples } from "#ui/examples.tsx";
import { BoardField, GoalField } from "#puzzles/sliding/fields.tsx";
import { BoardRivals } from "#puzzles/sliding/rivals.tsx";
import { SizeFields } from "#puzzles/sliding/size-fields.tsx";
import { boardPatch } from "#puzzles/sliding/problem.ts";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import type { SolverValue } from "./definition.ts";
import { Solvable } from "./solvable.tsx";
import css from "./styles.css?inline";
import { Unsolvable } from "./unsolvable.tsx";

const REWIND = { step: undefined };

export function SolverView({ value }: { value: SolverValue }): VNode {
  useStyles(css);
  const { set, locked } = useWidget();
  const analysis = analyse(value.board, value.goal);
  const shuffle = (): void =>
    set({ ...boardPatch(solvableShuffle(value.goal, Math.random)), ...REWIND });
  return (
    <div class="column">
      {analysis.solvable ? (
        <Solvable value={value} />
      ) : (
        <Unsolvable problem={value} analysis={analysis} />
      )}
      <BoardRivals />
      <Setup class="row solver-setup">
        <Button icon="shuffle" onClick={shuffle}>
          Shuffle
        </Button>
        <Examples />
      </Setup>
      {!locked && (
        <Fold title="Your own board, size or goal">
          <BoardField problem={value} also={REWIND} />
          <SizeFields problem={value} also={REWIND} />
          <GoalField problem={value} also={REWIND} />
        </Fold>
      )}
    </div>
  );
}
