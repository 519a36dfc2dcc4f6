import type { JSX } from "preact";
import {
  cellOf,
  play,
  sameBoard,
  switchCells,
  writeBoard,
  type Board,
} from "#maths/sliding/board.ts";
import { twoRings } from "#maths/sliding/rings.ts";
import { plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

const RINGS = twoRings();
const NAMES = ["The goal’s ring", "The other ring"];

export function TwoRings({ value: board }: { value: Board }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  const show = (next: Board): void => set({ board: writeBoard(next) });
  const isShown = (other: Board): boolean => sameBoard(board, other);
  const home = RINGS[0];
  const place = home.findIndex(isShown);
  const slides = Math.min(place, home.length - place);

  return (
    <div class="column">
      <div class="rings picture">
        {RINGS.map((ring, index) => (
          <div class="ring" role="group" aria-label={NAMES[index]}>
            {ring.map((member, at) => (
              <div
                class="ring-member"
                style={{ "--turn": `${at / ring.length}turn` }}
                data-here={isShown(member) || undefined}
              >
                <BoardPicture board={member} />
              </div>
            ))}
            <div class="ring-centre">
              {ring.some(isShown) && (
                <PlayBoard board={board} onMoves={(moves) => show(play(board, moves))} />
              )}
              <span class="label">{NAMES[index]}</span>
            </div>
          </div>
        ))}
      </div>
      <Verdict open tone={place < 0 ? "bad" : "good"}>
        {place < 0
          ? "You are on the other ring. Slide as you like: the goal is not on it."
          : slides === 0
            ? "You are at the goal. Only two slides are possible, one each way round."
            : `You are on the goal’s ring, ${plural(slides, "slide")} from the goal.`}
      </Verdict>
      <Controls class="row centred">
        <Button
          icon="swap"
          onClick={() => show(switchCells(board, cellOf(board, 1), cellOf(board, 2)))}
        >
          Cheat: exchange 1 and 2
        </Button>
      </Controls>
    </div>
  );
}
