import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { parityOf } from "#maths/permutation/permutation.ts";
import { play } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { ENDINGS } from "#puzzles/proof-figures/endings.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerSteps } from "#puzzles/proof-figures/clicker.tsx";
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
  const { set, commentaryHidden, showAnswer } = useWidget();
  const guess = (index: number, letter: string): void =>
    set({ guesses: CASES.map((_, at) => (at === index ? letter : (guesses[at] ?? "-"))).join("") });

  const isAsked = (index: number): boolean => /[yns]/.test(guesses[index] ?? "");
  const isOpen = (index: number): boolean => isAsked(index) && !commentaryHidden;
  const first = CASES.findIndex((_, index) => !isAsked(index));
  const last = CASES.findLastIndex((_, index) => isAsked(index));
  // With the answer hidden, a class can vote on every board before any is marked.
  const isWithheld = commentaryHidden && last >= 0;
  const root = useRef<HTMLDivElement>(null);

  function showNext(): void {
    if (commentaryHidden) showAnswer(true);
    guess(first, "s");
  }

  function reveal(): void {
    root.current!.focus({ preventScroll: true });
    showAnswer(true);
  }

  return (
    <div class="trap" ref={root} tabIndex={-1}>
      <ClickerSteps
        next={first >= 0 && !isWithheld && showNext}
        back={last >= 0 && (() => guess(last, "-"))}
      />
      {CASES.map(({ ending, moves }, index) => {
        const board = play(ending.board, moves);
        const { switches, blankDistance, solvable } = analyse(board);
        const letter = guesses[index];
        const guessed = isOpen(index) && letter !== "s";
        const isRight = (letter === "y") === solvable;
        const [count, colour] = [parityOf(switches), parityOf(blankDistance)];
        return (
          <div class="trap-case picture">
            <BoardPicture
              board={board}
              label={t("Board {number}", { number: index + 1 })}
              chequer={isOpen(index)}
            />
            <p>
              {rich(
                "{switches, plural, one {# switch} other {# switches}}: {count, select, even {<even>even</even>} other {<odd>odd</odd>}}",
                { switches, count },
              )}
            </p>
            <Controls class="row centred">
              <Choice
                label={t("Can board {number} be solved?", { number: index + 1 })}
                options={[
                  ["y", t("Yes")],
                  ["n", t("No")],
                ]}
                value={letter}
                onChange={(chosen) => guess(index, chosen)}
              />
            </Controls>
            <p class="note" role="status">
              {guessed && (
                <span class={isRight ? "good" : "bad"}>{isRight ? t("Right.") : t("Not so.")}</span>
              )}{" "}
              {isOpen(index) &&
                (solvable
                  ? rich(
                      "The blank’s cell is {colour, select, even {<even>even</even>} other {<odd>odd</odd>}} too. This is {slides, plural, one {# slide} other {# slides}} from the goal.",
                      { colour, slides: moves.length },
                    )
                  : rich(
                      "The blank’s cell is {colour, select, even {<even>even</even>} other {<odd>odd</odd>}}. This is {slides, plural, one {# slide} other {# slides}} from the hopeless {ending} ending.",
                      { colour, slides: moves.length, ending: ending.name },
                    ))}
            </p>
          </div>
        );
      })}
      {isWithheld && (
        <Button icon="eye" class="controls trap-reveal" data-step="next-last" onClick={reveal}>
          {t("Show the answer")}
        </Button>
      )}
    </div>
  );
}
