import type { JSX } from "preact";
import { parityOf } from "#maths/permutation/permutation.ts";
import { play } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { plural } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { ENDINGS } from "#puzzles/proof-figures/endings.ts";
import css from "./styles.css?inline";

/** Each is a few slides from one ending, so that the reader can check the answer by eye. */
const CASES = [
  { ending: ENDINGS[0]!, moves: "ul" },
  { ending: ENDINGS[1]!, moves: "l" },
  { ending: ENDINGS[0]!, moves: "llu" },
  { ending: ENDINGS[1]!, moves: "uu" },
];

export function EvenTrap({ value: guesses }: { value: string }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  const guess = (index: number, letter: string): void =>
    set({ guesses: CASES.map((_, at) => (at === index ? letter : (guesses[at] ?? "-"))).join("") });

  return (
    <div class="trap picture">
      {CASES.map(({ ending, moves }, index) => {
        const board = play(ending.board, moves);
        const { switches, blankDistance, solvable } = analyse(board);
        const letter = guesses[index];
        const guessed = letter === "y" || letter === "n";
        const isRight = (letter === "y") === solvable;
        const [count, colour] = [parityOf(switches), parityOf(blankDistance)];
        return (
          <div class="trap-case">
            <BoardPicture board={board} label={`Board ${index + 1}`} chequer={guessed} />
            <p>
              {plural(switches, "switch", "switches")}: <span class={count}>{count}</span>
            </p>
            <Controls class="row centred">
              <Choice
                label={`Can board ${index + 1} be solved?`}
                options={[
                  ["y", "Yes"],
                  ["n", "No"],
                ]}
                value={letter}
                onChange={(chosen) => guess(index, chosen)}
              />
            </Controls>
            <p class="note" role="status">
              {guessed && (
                <>
                  <span class={isRight ? "good" : "bad"}>{isRight ? "Right." : "Not so."}</span> The
                  blank’s cell is <span class={colour}>{colour}</span>
                  {solvable ? " too" : ""}. This is {plural(moves.length, "slide")} from{" "}
                  {solvable ? "the goal" : `the hopeless ${ending.name} ending`}.
                </>
              )}
            </p>
          </div>
        );
      })}
    </div>
  );
}
