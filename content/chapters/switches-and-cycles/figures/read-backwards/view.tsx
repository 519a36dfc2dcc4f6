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

export const READINGS = ["backwards", "forwards"] as const;
type Reading = (typeof READINGS)[number];

const { cycles, board: forwards } = EXAMPLES.bus;
const BOARDS = { forwards, backwards: boardOf(inverse(fromCycles(cycles)), FIFTEEN) };
const [FIRST, SECOND] = cycles[0]!;

export function ReadBackwards({ value: chosen }: { value: Reading | undefined }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  return (
    <div class="column">
      <div class="row centred">
        <Brackets cycles={cycles} />
      </div>
      <div class="board-pair picture">
        {READINGS.map((reading, index) => {
          const board = BOARDS[reading];
          const { solvable } = analyse(board);
          const name = `Board ${"AB"[index]}`;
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
                  Read {reading}:{" "}
                  <span class={solvable ? "good" : "bad"}>
                    {solvable ? "solvable" : "not solvable"}
                  </span>
                </p>
              )}
            </div>
          );
        })}
      </div>
      <Verdict open tone={!chosen ? "plain" : chosen === "forwards" ? "good" : "bad"}>
        {!chosen && "Which board does the bracket describe?"}
        {chosen === "forwards" &&
          `Right: ${FIRST} sits where ${SECOND} belongs. Board A has it the other way round.`}
        {chosen === "backwards" &&
          `That is backwards. There ${SECOND} sits where ${FIRST} belongs, but the bracket puts ${FIRST} where ${SECOND} belongs.`}
      </Verdict>
    </div>
  );
}
