import type { VNode } from "preact";
import { BLANK, cellOf, play, type Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { conjugate, TURN, turnedCells } from "#maths/sliding/round-trips.ts";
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
import { t } from "#words/message.ts";

interface Conjugation {
  readonly goal: Board;
  readonly moves: string;
  readonly setUp: string;
}

export function ConjugationView({ value: { goal, moves, setUp } }: { value: Conjugation }): VNode {
  const { set, replace } = useWidget();
  const { shown, perform } = useSlides(moves);
  const ready = play(goal, setUp);
  const tiles = turnedCells(ready, cellOf(ready, BLANK))?.map((cell) => ready.tiles[cell]!) ?? [];
  const whole = conjugate(setUp, TURN);
  const board = play(goal, shown);
  const { cycles } = analyse(board);
  const [isSettingUp, isDone] = [moves === setUp, shown === whole];
  const look = { board, colours: cycleColours([tiles]) };

  function next(): { name: string; act(): void } {
    if (isSettingUp)
      return { name: t("Turn"), act: () => perform(TURN, { "set-up": setUp.length }) };
    if (moves !== whole)
      return { name: t("Undo the set-up"), act: () => perform(whole.slice(moves.length)) };
    return { name: t("Start again"), act: () => replace({ moves: "", "set-up": undefined }) };
  }

  function comment(): string {
    if (tiles.length === 0)
      return t("There is no room to turn here. Move the blank down or right.");
    if (isSettingUp) return t("A turn here would cycle {tiles}.", { tiles });
    if (isDone) return t("Only {tiles} have moved. Every other tile is home.", { tiles });
    return t("The turn moves {tiles}, and no other tile.", { tiles });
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
      <Controls>
        <Button
          class="primary"
          data-step={moves === whole ? undefined : "next"}
          disabled={tiles.length === 0}
          onClick={act}
        >
          {name}
        </Button>
      </Controls>
      <Phases setUp={setUp} turn={TURN} made={shown.length} />
      <Verdict open tone={isDone ? "good" : "plain"}>
        {comment()}
      </Verdict>
      {isDone && <Brackets cycles={cycles} />}
    </Beside>
  );
}
