import type { VNode } from "preact";
import type { Puzzle } from "#maths/group/families.ts";
import { moveOf, stepsOf } from "#maths/group/word.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { t } from "#words/message.ts";

/** A move as it is printed: its name, with a prime for the inverse. */
export function letterName({ names }: Puzzle, letter: number): string {
  return names[moveOf(letter)]! + (letter < 0 ? "′" : "");
}

interface MoveButtonsProps {
  readonly puzzle: Puzzle;
  onMove(letter: number): void;
}

export function MoveButtons({ puzzle, onMove }: MoveButtonsProps): VNode {
  const letters = stepsOf(puzzle.moves).map(({ letter }) => letter);
  const button = (letter: number): VNode => (
    <Button
      class={letter < 0 ? undefined : "primary"}
      style={{ paddingInline: "0.5em" }}
      label={
        letter < 0 ? t("{name}′, which undoes {name}", { name: puzzle.names[~letter]! }) : undefined
      }
      onClick={() => onMove(letter)}
    >
      {letterName(puzzle, letter)}
    </Button>
  );
  return (
    <Controls class="row centred">
      {letters
        .filter((letter) => letter >= 0)
        .map((move) => (
          <span key={move} style={{ display: "flex", gap: "0.15em" }}>
            {button(move)}
            {letters.includes(~move) && button(~move)}
          </span>
        ))}
    </Controls>
  );
}
