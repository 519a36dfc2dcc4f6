import type { VNode } from "preact";
import { BLANK, cellOf, play, type Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { conjugate, TURN, turnedCells } from "#maths/sliding/round-trips.ts";
import { listInWords } from "#words/format.ts";
import { cycleArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Phases } from "#puzzles/proof-figures/phases.tsx";
import { useSlides } from "#puzzles/proof-figures/use-slides.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface Conjugation {
  readonly goal: Board;
  readonly moves: string;
  readonly setUp: string;
}

export function ConjugationView({ value: { goal, moves, setUp } }: { value: Conjugation }): VNode {
  const { set } = useWidget();
  const { shown, perform } = useSlides(moves);
  const ready = play(goal, setUp);
  const tiles = turnedCells(ready, cellOf(ready, BLANK))?.map((cell) => ready.tiles[cell]!) ?? [];
  const whole = conjugate(setUp, TURN);
  const board = play(goal, shown);
  const { cycles } = analyse(board);
  const [isSettingUp, isDone] = [moves === setUp, shown === whole];
  const look = { board, colours: cycleColours([tiles]) };
  const three = listInWords(tiles);

  function next(): { name: string; act(): void } {
    if (isSettingUp) return { name: "Turn", act: () => perform(TURN, { "set-up": setUp.length }) };
    if (moves !== whole)
      return { name: "Undo the set-up", act: () => perform(whole.slice(moves.length)) };
    return { name: "Start again", act: () => set({ moves: "", "set-up": undefined }) };
  }

  function comment(): string {
    if (tiles.length === 0) return "There is no room to turn here. Move the blank down or right.";
    if (isSettingUp) return `A turn here would cycle ${three}.`;
    if (isDone) return `Only ${three} have moved. Every other tile is home.`;
    return `The turn moves ${three}, and no other tile.`;
  }

  const { name, act } = next();
  return (
    <Beside
      picture={
        isSettingUp ? (
          <PlayBoard
            {...look}
            onMoves={(more) => set({ moves: moves + more, "set-up": undefined })}
          />
        ) : (
          <BoardPicture {...look} arrows={isDone ? cycleArrows(goal, cycles) : []} />
        )
      }
    >
      <Phases setUp={setUp} turn={TURN} made={shown.length} />
      <Controls>
        <Button class="primary" data-step="next" disabled={tiles.length === 0} onClick={act}>
          {name}
        </Button>
      </Controls>
      <Verdict open tone={isDone ? "good" : "plain"}>
        {comment()}
      </Verdict>
      {isDone && <Brackets cycles={cycles} />}
    </Beside>
  );
}
