import type { VNode } from "preact";
import { play, reverseMoves, type Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { TURN } from "#maths/sliding/round-trips.ts";
import { cycleArrows, pathArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { useSlides } from "#puzzles/proof-figures/use-slides.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t, msg, say } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";
import { parityOf } from "#maths/permutation/permutation.ts";

interface Trip {
  readonly goal: Board;
  readonly moves: string;
  readonly turns: boolean;
}

const TURNS = [
  { name: msg("Turn"), trip: TURN },
  { name: msg("Turn back"), trip: reverseMoves(TURN) },
];
const TOURS = [
  { name: msg("Big loop"), trip: "uuullldddrrr" },
  { name: msg("Grand tour"), trip: "uuullldddruurddr" },
];
const LETTERS_SHOWN = 60;

export function RoundTripView({ value: { goal, moves, turns } }: { value: Trip }): VNode {
  const { set, replace } = useWidget();
  const { shown, slide, perform } = useSlides(moves);
  const board = play(goal, shown);
  const { cycles, switches, blankDistance } = analyse(board);
  const isHome = blankDistance === 0;
  const endsHome = analyse(play(goal, moves)).blankDistance === 0;
  const moved = cycles.flat().length;

  function remark(): VNode {
    if (!shown) return rich("The blank is at home, in the corner.");
    if (!isHome) return rich("The blank is away from home.");
    if (moved === 0)
      return rich(
        "After {count, plural, one {# slide} other {# slides}}, everything is where it began.",
        { count: shown.length },
      );
    return rich(
      "This round trip moves {moved, plural, one {# tile} other {# tiles}}. It costs {switches, plural, one {# switch} other {# switches}}, an {parity, select, even {<even>even</even>} other {<odd>odd</odd>}} number.",
      { moved, switches, parity: parityOf(switches) },
    );
  }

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
      <ClickerMoves
        script={turns ? TURN.repeat(3) : "uullddrr"}
        moves={moves}
        onMoves={(to) => set({ moves: to })}
      />
      <Controls>
        {(turns ? TURNS : TOURS).map(({ name, trip }) => (
          <Button key={trip} disabled={!endsHome} onClick={() => perform(trip)}>
            {say(name)}
          </Button>
        ))}
        <Button
          icon="first"
          label={t("Back to the goal")}
          disabled={!moves}
          onClick={() => replace({ moves: "" })}
        />
      </Controls>
      <Verdict open tone={isHome && moved > 0 ? "even" : "plain"}>
        {remark()}
      </Verdict>
      {isHome && moved > 0 && <Brackets cycles={cycles} />}
      {shown && (
        <p>
          <span class="label">{t("Trip so far")}</span>{" "}
          <span class="letters">
            {shown.length > LETTERS_SHOWN && "…"}
            <b>{shown.slice(-LETTERS_SHOWN)}</b>
          </span>
        </p>
      )}
    </Beside>
  );
}
