import type { JSX } from "preact";
import { sameBoard, type Board } from "#maths/sliding/board.ts";
import { anyShuffle, solvableShuffle } from "#maths/sliding/shuffle.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Fold, Setup } from "#ui/controls.tsx";
import { Examples } from "#ui/examples.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Toggle } from "#ui/options.tsx";
import { BoardField, GoalField } from "#puzzles/sliding/fields.tsx";
import { SizeFields } from "#puzzles/sliding/size-fields.tsx";
import { SolverLink } from "#puzzles/sliding/solver-link.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Game } from "./read.ts";
import type { History } from "./use-history.ts";

interface ToolProps {
  readonly game: Game;
  readonly history: History;
}

const AFRESH = { moves: undefined };

/** On a tiny board a shuffle often lands on the goal, which is no puzzle. */
function dealt(shuffle: typeof anyShuffle, goal: Board): Board {
  for (;;) {
    const board = shuffle(goal, Math.random);
    if (!sameBoard(board, goal)) return board;
  }
}

export function Buttons({ game, history }: ToolProps): JSX.Element {
  const { locked, fault, set } = useWidget();
  const { undo, redo, go } = history;
  return (
    <Controls class="row centred">
      <Button icon="undo" label="Undo" data-step="back" disabled={!undo} onClick={undo!} />
      <Button icon="redo" label="Redo" data-step="next" disabled={!redo} onClick={redo!} />
      {!locked && (
        <>
          <Button
            icon="shuffle"
            title="Deal a board that can be solved"
            disabled={Boolean(fault)}
            onClick={() => go({ board: dealt(solvableShuffle, game.goal), moves: "" })}
          >
            Shuffle
          </Button>
          <Choice
            label="How tiles move"
            options={[
              ["slide", "Slide"],
              ["prise", "Prise out"],
            ]}
            value={game.mode}
            onChange={(mode) => set({ mode })}
          />
        </>
      )}
      <SolverLink board={game.now} goal={game.goal} />
    </Controls>
  );
}

export function Options({ game, history }: ToolProps): JSX.Element {
  const { locked, fault, set } = useWidget();
  return (
    <Fold title="Options">
      <div class="row">
        <Toggle
          checked={game.chequerboard}
          onChange={(on) => set({ chequerboard: on || undefined })}
        >
          Show the chequerboard
        </Toggle>
        <Toggle checked={game.invariant} onChange={(on) => set({ invariant: on || undefined })}>
          Show the invariant
        </Toggle>
        {!locked && (
          <Button
            icon="shuffle"
            disabled={Boolean(fault)}
            onClick={() => history.go({ board: dealt(anyShuffle, game.goal), moves: "" })}
          >
            Tip out and refill, solvable or not
          </Button>
        )}
      </div>
      <Setup class="puzzle-fields">
        <Examples keep={["mode", "chequerboard", "invariant"]} />
        <SizeFields problem={game} also={AFRESH} />
        <BoardField problem={game} also={AFRESH} />
        <GoalField problem={game} />
      </Setup>
      <Field
        attribute="moves"
        label="Moves"
        lines={1}
        note="The way the blank travels: u, d, l, r."
      />
      <p class="note">
        On the board, an arrow key pushes a tile that way, and with Shift a whole row or column. The
        keys U, D, L and R move the blank. Ctrl+Z undoes.
      </p>
    </Fold>
  );
}
