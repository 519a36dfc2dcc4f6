import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { orderedBoard, play as playMoves, reverseMoves } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { strays, useSliding } from "../boards.tsx";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

/** Switches 4 with 5 and 7 with 8, in few enough slides for the eye to follow them back. */
const SCRAMBLE = "uldlurrdllurdr";
const TWO_PAIRS = playMoves(orderedBoard({ rows: 3, cols: 3 }), SCRAMBLE);

export function Judge({ play }: Story): VNode {
  const { set } = useWidget();
  const [hasSlipped, setSlipped] = useState(false);
  const { switches, solvable } = analyse(TWO_PAIRS);
  const now = useSliding(TWO_PAIRS, play && reverseMoves(SCRAMBLE));
  const answer = (guess: boolean): void =>
    guess === solvable ? set({ play: "y" }) : setSlipped(true);
  return (
    <Screen
      title={t("You be the judge")}
      task={t(
        "This time two pairs are wrong, and the blank is home. Without sliding a tile: can it be solved?",
      )}
      hint={t("How many switches would sort it?")}
      help={() => answer(solvable)}
      note={hasSlipped && t("Count the switches again. Do they clash with a round trip?")}
      outcome={
        play &&
        rich(
          "Yes! {switches, plural, one {# switch} other {# switches}}: <even>even</even>. A round trip: <even>even</even> too. Nothing clashes, and here are {slides, plural, one {# slide} other {# slides}} that do it.",
          { switches, slides: SCRAMBLE.length },
        )
      }
    >
      <div class="story-quiz">
        <BoardPicture board={now} colours={strays(now)} />
        <div class="story-choices">
          {[true, false].map((guess) => (
            <Button aria-pressed={play !== "" && guess === solvable} onClick={() => answer(guess)}>
              {guess ? t("Possible") : t("Impossible")}
            </Button>
          ))}
        </div>
      </div>
    </Screen>
  );
}
