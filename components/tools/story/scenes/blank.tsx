import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { BLANK, cellOf, columnOf, orderedBoard, rowOf } from "#maths/sliding/board.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { useWidget } from "#runtime/context.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { trailOf } from "../play.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

const EIGHT = orderedBoard({ rows: 3, cols: 3 });
const PAIR = orderedBoard({ rows: 1, cols: 2 });
/** There and straight back is too short to show anything. */
const SHORTEST_WALK = 4;
const FOOTPRINTS = 10;

export function Chequerboard({ play }: Story): VNode {
  const { set } = useWidget();
  const trail = trailOf(EIGHT, play);
  const now = trail.at(-1)!;
  const slides = trail.findLastIndex((board) => board.tiles.at(-1) === BLANK);
  const blank = cellOf(now, BLANK);
  const wayHome =
    "d".repeat(now.rows - 1 - rowOf(now, blank)) + "r".repeat(now.cols - 1 - columnOf(now, blank));
  const walk = (moves: string): void => set({ play: play + moves });
  return (
    <Screen
      title={t("Watch the floor")}
      task={rich(
        "Slide tiles to take the empty cell, the <b>blank</b>, for a walk. Can it return to its corner in an <odd>odd</odd> number of slides?",
      )}
      hint={t("Its corner is at the bottom right.")}
      help={() => walk(`${wayHome}uulldrdr`)}
      note={slides > 0 && slides === trail.length - 1 && t("That was even. Try a longer walk.")}
      outcome={
        slides >= SHORTEST_WALK &&
        rich(
          "Home in {slides, plural, one {# slide} other {# slides}}. Each slide moves the blank to the other colour, so <b>every round trip is <even>even</even></b>.",
          { slides },
        )
      }
    >
      <div class="story-floor">
        <PlayBoard board={now} chequer onMoves={walk} />
        <div class="story-steps" aria-hidden="true">
          {range(trail.length)
            .slice(-FOOTPRINTS)
            .map((count) => (
              <b key={count} class={parityOf(count)}>
                {count}
              </b>
            ))}
        </div>
      </div>
    </Screen>
  );
}

export function SlideIsSwitch({ play }: Story): VNode {
  const { set } = useWidget();
  const trail = trailOf(PAIR, play);
  return (
    <Screen
      title={t("One last clue")}
      task={t(
        "Pretend that the blank is a tile too, numbered 0. Now make one slide, and watch them both.",
      )}
      hint={t("Tap the 1.")}
      help={() => set({ play: "l" })}
      outcome={
        trail.length > 1 &&
        rich(
          "They changed places. <b>A slide is a switch</b>, with the blank! So the rule about odd and even switches holds for slides too.",
        )
      }
    >
      <div class="story-pair">
        <PlayBoard board={trail.at(-1)!} zero onMoves={(moves) => set({ play: play + moves })} />
        {trail.length > 1 && (
          <svg key={trail.length} viewBox="0 0 100 100" aria-hidden="true">
            <path pathLength="1" d="M29 23Q50 1 71 23m1-8l-1 8-8-1" />
            <path pathLength="1" d="M71 77Q50 99 29 77m-1 8l1-8 8 1" />
          </svg>
        )}
      </div>
    </Screen>
  );
}
