import type { VNode } from "preact";
import { writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { orderedBoard, play, reverseMoves } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { blocksOf, conjugate, TURN } from "#maths/sliding/round-trips.ts";
import { cycleArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { PhaseList } from "#puzzles/proof-figures/phases.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { msg, say } from "#words/message.ts";

const GOAL = orderedBoard({ rows: 2, cols: 3 });
const [LEFT, RIGHT] = blocksOf(GOAL).map(({ setUp }) => conjugate(setUp, TURN)) as [string, string];

/** Each block has a colour for its arrows. The first colour is kept for the three tiles. */
const TRIPS = [
  { name: msg("Right block, backwards"), moves: reverseMoves(RIGHT), colour: 2 },
  { name: msg("Left block"), moves: LEFT, colour: 1 },
  { name: msg("Right block"), moves: RIGHT, colour: 2 },
];
export const LAST_STEP = TRIPS.length;

const movesTo = (step: number): string =>
  TRIPS.slice(0, step)
    .map(({ moves }) => moves)
    .join("");
const cyclesAfter = (moves: string): readonly Cycle[] => analyse(play(GOAL, moves)).cycles;
const RESULT = cyclesAfter(movesTo(LAST_STEP));

const COMMENTS = [
  msg("The left block makes {left} and the right block makes {right}. We want {result}.", {
    left: writeCycles(cyclesAfter(LEFT)),
    right: writeCycles(cyclesAfter(RIGHT)),
    result: writeCycles(RESULT),
  }),
  msg("The set-up has brought {tiles} together in the left block.", { tiles: RESULT[0]! }),
  msg("The left block has sent those three round."),
  msg("The set-up is undone, and what is left is {result}.", { result: writeCycles(RESULT) }),
];

export function ChainLinkView({ value: step }: { value: number }): VNode {
  const { set } = useWidget();
  const drawn = step === 0 ? TRIPS.slice(1) : [TRIPS[step - 1]!];
  return (
    <Beside
      picture={
        <div style={{ "--board-cell": "5em" }}>
          <BoardPicture
            board={play(GOAL, movesTo(step))}
            colours={cycleColours(RESULT)}
            arrows={drawn.flatMap(({ moves, colour }) =>
              cycleArrows(GOAL, cyclesAfter(moves)).map((arrow) => ({ ...arrow, colour })),
            )}
          />
        </div>
      }
    >
      <Stepper step={step} last={LAST_STEP} pace={2000} onStep={(to) => set({ step: to })} />
      <PhaseList
        current={step - 1}
        phases={TRIPS.map(({ name, colour }) => (
          <b style={{ color: `var(--cycle-${colour})` }}>{say(name)}</b>
        ))}
      />
      <Verdict open tone={step === LAST_STEP ? "good" : "plain"}>
        {say(COMMENTS[step]!)}
      </Verdict>
    </Beside>
  );
}
