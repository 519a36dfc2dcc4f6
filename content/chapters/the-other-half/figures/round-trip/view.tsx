import type { VNode } from "preact";
import { play, reverseMoves, type Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { TURN } from "#maths/sliding/round-trips.ts";
import { plural } from "#words/format.ts";
import { cycleArrows, pathArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { ParityWord } from "#puzzles/proof-figures/counts.tsx";
import { useSlides } from "#puzzles/proof-figures/use-slides.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface Trip {
  readonly goal: Board;
  readonly moves: string;
  readonly turns: boolean;
}

const TURNS = { Turn: TURN, "Turn back": reverseMoves(TURN) };
const TOURS = { "Big loop": "uuullldddrrr", "Grand tour": "uuullldddruurddr" };
const LETTERS_SHOWN = 60;

export function RoundTripView({ value: { goal, moves, turns } }: { value: Trip }): VNode {
  const { set } = useWidget();
  const { shown, slide, perform } = useSlides(moves);
  const board = play(goal, shown);
  const { cycles, switches, blankDistance } = analyse(board);
  const isHome = blankDistance === 0;
  const endsHome = analyse(play(goal, moves)).blankDistance === 0;
  const moved = cycles.flat().length;

  return (
    <Beside
      picture={
        <PlayBoard
          board={board}
          colours={isHome ? cycleColours(cycles) : undefined}
          arrows={isHome ? cycleArrows(goal, cycles) : pathArrows(goal, shown)}
          onMoves={slide}
        />
      }
    >
      <Controls>
        {Object.entries(turns ? TURNS : TOURS).map(([name, trip]) => (
          <Button key={name} disabled={!endsHome} onClick={() => perform(trip)}>
            {name}
          </Button>
        ))}
        <Button
          icon="first"
          label="Back to the goal"
          disabled={!moves}
          onClick={() => set({ moves: "" })}
        />
      </Controls>
      <Verdict open tone={isHome && moved > 0 ? "even" : "plain"}>
        {!shown ? (
          "The blank is at home, in the corner."
        ) : !isHome ? (
          "The blank is away from home."
        ) : moved === 0 ? (
          `After ${plural(shown.length, "slide")}, everything is where it began.`
        ) : (
          <>
            This round trip moves {moved} tiles. It is worth {switches} switches, an{" "}
            <ParityWord of={switches} /> number.
          </>
        )}
      </Verdict>
      {isHome && moved > 0 && <Brackets cycles={cycles} />}
      {shown && (
        <p>
          <span class="label">Trip so far </span>
          <span class="letters">
            {shown.length > LETTERS_SHOWN && "…"}
            <b>{shown.slice(-LETTERS_SHOWN)}</b>
          </span>
        </p>
      )}
    </Beside>
  );
}
