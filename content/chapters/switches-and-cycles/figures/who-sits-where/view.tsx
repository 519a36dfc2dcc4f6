import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BLANK, cellOf } from "#maths/sliding/board.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { fromHome } from "#puzzles/sliding/arrows.tsx";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { sitsWhere } from "#puzzles/sliding/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";

const { board, cycles } = EXAMPLES.fourSlides;
export const CYCLE = cycles[0]!;

function ownerOf(tile: number): number {
  return FIFTEEN.tiles[cellOf(board, tile)]!;
}

function correction(tile: number, guess: number): string {
  const values = { tile, blank: tile === BLANK };
  return ownerOf(guess) === tile
    ? t(
        "That is backwards. You found the tile that has taken this one’s home, but we want the owner of the cell under {blank, select, true {the blank} other {{tile}}}.",
        values,
      )
    : t(
        "Not that one. Read the small number in the corner of the cell under {blank, select, true {the blank} other {{tile}}}.",
        values,
      );
}

function whereIs(tile: number): string {
  const owner = ownerOf(tile);
  if (tile === BLANK) return t("The blank sits where {owner} belongs.", { owner });
  if (owner === BLANK) return t("{tile} sits where the blank belongs.", { tile });
  return t("{tile} sits where {owner} belongs.", { tile, owner });
}

export function WhoSitsWhere({ value: followed }: { value: number }): JSX.Element {
  const { set } = useWidget();
  const [wrong, setWrong] = useState<number>();
  const [pointed, point] = useState<number>();
  const tile = CYCLE[followed];
  const previous = CYCLE[followed - 1];
  const written = [CYCLE.slice(0, followed + 1)];
  const lit = tile === undefined ? [] : [tile];
  const isWrong = tile !== undefined && wrong !== undefined;

  function answer(guess: number): void {
    if (tile === undefined) return;
    const isRight = guess === ownerOf(tile);
    setWrong(isRight ? undefined : guess);
    if (isRight) set({ followed: followed + 1 });
  }

  function goBack(): void {
    setWrong(undefined);
    set({ followed: followed - 1 });
  }

  function remark(): string {
    if (tile === undefined)
      return t("We began with {first}, so the bracket closes.", { first: CYCLE[0]! });
    if (isWrong) return correction(tile, wrong);
    return t("Whose home is {blank, select, true {the blank} other {{tile}}} in? Tap the owner.", {
      tile,
      blank: tile === BLANK,
    });
  }

  return (
    <Beside
      picture={
        <PickBoard
          board={board}
          homes
          zero
          lit={lit}
          colours={cycleColours(written)}
          arrows={written[0]!.map((stray) => fromHome(board, FIFTEEN, stray, 0))}
          onPick={(cell) => answer(board.tiles[cell]!)}
          onPoint={point}
        />
      }
    >
      <Brackets cycles={written} open={tile !== undefined} lit={lit} />
      <Controls>
        <Button icon="undo" data-step="back" disabled={followed === 0} onClick={goBack}>
          {t("Undo")}
        </Button>
        <Button
          icon="hint"
          data-step="next"
          disabled={tile === undefined}
          onClick={() => answer(ownerOf(tile!))}
        >
          {t("Show me")}
        </Button>
      </Controls>
      <Verdict open="always" tone={tile === undefined ? "good" : isWrong ? "bad" : "plain"}>
        {previous !== undefined && !isWrong && whereIs(previous)} {remark()}
      </Verdict>
      <p class="spoken" aria-live="polite">
        {pointed !== undefined && sitsWhere(pointed, ownerOf(pointed))}
      </p>
    </Beside>
  );
}
