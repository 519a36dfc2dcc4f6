import type { JSX } from "preact";
import { fromCycles, inverse } from "#maths/permutation/permutation.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { analyse, boardOf } from "#maths/sliding/parity.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "#puzzles/sliding/pair.css?inline";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerSteps } from "#puzzles/proof-figures/clicker.tsx";

export const READINGS = ["backwards", "forwards"] as const;
type Reading = (typeof READINGS)[number];

const { cycles, board: forwards } = EXAMPLES.bus;
const BOARDS = { forwards, backwards: boardOf(inverse(fromCycles(cycles)), FIFTEEN) };
const [FIRST, SECOND] = cycles[0]!;

export function ReadBackwards({ value: chosen }: { value: Reading | undefined }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  const tiles = { first: FIRST!, second: SECOND! };
  return (
    <div class="column">
      <ClickerSteps
        next={!chosen && (() => set({ chosen: "forwards" }))}
        back={chosen && (() => set({ chosen: undefined }))}
      />
      <div class="row centred">
        <Brackets cycles={cycles} />
      </div>
      <div class="board-pair picture" style={{ "--board-cell": "2.9em" }}>
        {READINGS.map((reading, index) => {
          const board = BOARDS[reading];
          const { solvable } = analyse(board);
          const name = index === 0 ? t("Board A") : t("Board B");
          return (
            <div class="column centred">
              <BoardPicture
                board={board}
                label={name}
                zero
                colours={cycleColours(cycles)}
                chequer={Boolean(chosen)}
              />
              <Controls class="row centred">
                <Button aria-pressed={chosen === reading} onClick={() => set({ chosen: reading })}>
                  {name}
                </Button>
              </Controls>
              {chosen && (
                <p>
                  {rich(
                    "{reading, select, forwards {Read forwards} other {Read backwards}}: <mark>{solvable, select, true {solvable} other {not solvable}}</mark>",
                    {
                      reading,
                      solvable,
                      mark: (words) => <span class={solvable ? "good" : "bad"}>{words}</span>,
                    },
                  )}
                </p>
              )}
            </div>
          );
        })}
      </div>
      <Verdict open="always" tone={!chosen ? "plain" : chosen === "forwards" ? "good" : "bad"}>
        {!chosen && t("Which board does the bracket describe?")}
        {chosen === "forwards" &&
          t(
            "Right: {first} sits where {second} belongs. Board A has it the other way round.",
            tiles,
          )}
        {chosen === "backwards" &&
          t(
            "That is backwards. There {second} sits where {first} belongs, but the bracket puts {first} where {second} belongs.",
            tiles,
          )}
      </Verdict>
    </div>
  );
}
