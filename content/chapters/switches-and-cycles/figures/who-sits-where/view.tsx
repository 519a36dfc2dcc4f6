import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellOf } from "#maths/sliding/board.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { fromHome } from "#puzzles/sliding/arrows.tsx";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { nameTile, sitsWhere } from "#puzzles/sliding/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

const { board, cycles } = EXAMPLES.fourSlides;
export const CYCLE = cycles[0]!;

function ownerOf(tile: number): number {
  return FIFTEEN.tiles[cellOf(board, tile)]!;
}

function correction(tile: number, guess: number): string {
  return ownerOf(guess) === tile
    ? `That is backwards. ${sitsWhere(guess, tile)}, but we want the owner of the cell under ${nameTile(tile)}.`
    : `Not that one. Read the small number in the corner of the cell under ${nameTile(tile)}.`;
}

export function WhoSitsWhere({ value: followed }: { value: number }): JSX.Element {
  const { set } = useWidget();
  const [wrong, setWrong] = useState<number>();
  const tile = CYCLE[followed];
  const previous = CYCLE[followed - 1];
  const written = [CYCLE.slice(0, followed + 1)];
  const lit = tile === undefined ? [] : [tile];
  const news = previous === undefined ? "" : `${sitsWhere(previous, ownerOf(previous))}. `;

  function answer(guess: number): void {
    if (tile === undefined) return;
    const isRight = guess === ownerOf(tile);
    setWrong(isRight ? undefined : guess);
    if (isRight) set({ followed: followed + 1 });
  }

  return (
    <div class="column">
      <div class="column picture" style={{ alignItems: "center" }}>
        <PickBoard
          board={board}
          homes
          zero
          lit={lit}
          colours={cycleColours(written)}
          arrows={written[0]!.map((stray) => fromHome(board, FIFTEEN, stray, 0))}
          onPick={(cell) => answer(board.tiles[cell]!)}
        />
        <Brackets cycles={written} open={tile !== undefined} lit={lit} />
      </div>
      <Verdict open tone={tile === undefined ? "good" : wrong === undefined ? "plain" : "bad"}>
        {tile === undefined
          ? `${news}We began with ${CYCLE[0]}, so the bracket closes.`
          : wrong === undefined
            ? `${news}Whose home is ${nameTile(tile)} in? Tap the owner.`
            : correction(tile, wrong)}
      </Verdict>
      <Controls class="row centred">
        <Button
          icon="hint"
          data-step="next"
          disabled={tile === undefined}
          onClick={() => answer(ownerOf(tile!))}
        >
          Show me
        </Button>
      </Controls>
    </div>
  );
}
