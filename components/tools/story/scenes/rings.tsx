import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import type { Switch } from "#maths/permutation/sorting.ts";
import { sameBoard, switchCells, type Board } from "#maths/sliding/board.ts";
import { twoRings } from "#maths/sliding/rings.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { strays, useCheat } from "../boards.tsx";
import { switchesIn, trailOf, writeSwitch } from "../play.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

const [GOOD, STUCK] = twoRings();
const START = STUCK[0]!;
const LAP = "uldr";
const [INNER, OUTER] = [30.5, 44];

function placeOn(radius: number, index: number): [number, number] {
  const angle = (2 * Math.PI * index) / STUCK.length;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function Ring(props: { boards: Board[]; radius: number; seen?: readonly Board[] }): VNode {
  const { boards, radius, seen = boards } = props;
  return (
    <g class={boards === GOOD ? "story-ring story-goal-ring" : "story-ring"}>
      <circle r={radius} />
      {boards.map((board, index) => (
        <g transform={`translate(${placeOn(radius, index)})`} style={{ "--at": index }}>
          {seen.some((other) => sameBoard(other, board)) ? (
            <g class="story-stop">
              <rect x="-4.8" y="-4.8" width="9.6" height="9.6" rx="2" />
              {board.tiles.map((tile, cell) => (
                <text x={cell % 2 ? 2 : -2} y={cell < 2 ? -0.6 : 3.5}>
                  {tile || ""}
                </text>
              ))}
            </g>
          ) : (
            <circle class="story-unseen" r="1.6" />
          )}
        </g>
      ))}
    </g>
  );
}

/** The boards that have been found, round the one that is being played. */
function Atlas(props: { now: Board; seen?: readonly Board[]; children: VNode }): VNode {
  const { now, seen } = props;
  const indexIn = (ring: Board[]): number => ring.findIndex((board) => sameBoard(board, now));
  const hasJumped = indexIn(GOOD) >= 0;
  const [x, y] = hasJumped ? placeOn(INNER, indexIn(GOOD)) : placeOn(OUTER, indexIn(STUCK));
  return (
    <div class="story-atlas" data-jumped={hasJumped || undefined}>
      <svg viewBox="-51 -51 102 102" aria-hidden="true">
        <Ring boards={STUCK} radius={OUTER} seen={seen} />
        {hasJumped && <Ring boards={GOOD} radius={INNER} />}
        <rect
          class="story-here"
          x="-5.8"
          y="-5.8"
          width="11.6"
          height="11.6"
          rx="2.8"
          style={{ transform: `translate(${x}px, ${y}px)` }}
        />
        {hasJumped && (
          <text class="story-goal" y={9.6 - INNER}>
            {t("Goal")}
          </text>
        )}
      </svg>
      {props.children}
    </div>
  );
}

export function OneRing({ play }: Story): VNode {
  const { set } = useWidget();
  const trail = trailOf(START, play);
  const now = trail.at(-1)!;
  const found = new Set(trail.map(({ tiles }) => String(tiles))).size;
  const at = STUCK.findIndex((board) => sameBoard(board, now));
  const round = range(STUCK.length - 1, at).map((index) => LAP[index % LAP.length]);
  return (
    <Screen
      title={t("Try a tiny one")}
      task={t(
        "Here 1 and 2 are the wrong way round. Keep sliding, and find every board you can reach.",
      )}
      hint={t("Keep the tiles circling the same way.")}
      help={() => set({ play: play + round.join("") })}
      outcome={
        found === STUCK.length &&
        t(
          "Just {found, plural, one {# board} other {# boards}}, in a ring, and none is in order. You could slide for ever and never get off it.",
          { found },
        )
      }
    >
      <Atlas now={now} seen={trail}>
        <PlayBoard
          board={now}
          colours={strays(now)}
          onMoves={(moves) => set({ play: play + moves })}
        />
      </Atlas>
    </Screen>
  );
}

export function TwoRings({ play }: Story): VNode {
  const { set } = useWidget();
  const [made] = switchesIn(START, play);
  const now = made ? switchCells(START, ...made) : START;
  const cheat = (cells: Switch): void => set({ play: writeSwitch(cells) });
  const [picture, guidance] = useCheat(now, made ? undefined : cheat);
  return (
    <Screen
      title={t("Jump the tracks")}
      task={t("So where is the goal? Cheat again: switch any two tiles.")}
      {...guidance}
      outcome={
        made &&
        t(
          "A second ring, with the goal on it! Slides never leave a ring, but one cheat does. Big puzzles have two halves as well. Why?",
        )
      }
    >
      <Atlas now={now}>{picture}</Atlas>
    </Screen>
  );
}
