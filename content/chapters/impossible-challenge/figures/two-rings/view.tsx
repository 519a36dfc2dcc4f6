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
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import { ClickerSteps } from "#puzzles/proof-figures/clicker.tsx";
import css from "./styles.css?inline";

const RINGS = twoRings();
const NAMES = [msg("The goal’s ring"), msg("The other ring")];

export function TwoRings({ value: board }: { value: Board }): JSX.Element {
  useStyles(css);
  const { set, answerHidden } = useWidget();
  const show = (next: Board): void => set({ board: writeBoard(next) });
  const isShown = (other: Board): boolean => sameBoard(board, other);
  const home = RINGS[0];
  const place = home.findIndex(isShown);
  const slides = Math.min(place, home.length - place);

  const cheat = (): void => show(switchCells(board, cellOf(board, 1), cellOf(board, 2)));
  const playable = <PlayBoard board={board} onMoves={(moves) => show(play(board, moves))} />;
  const onward = home[place + 1];

  function remark(): string {
    if (place < 0) return t("You are on the other ring. Slide as you like: the goal is not on it.");
    if (slides === 0)
      return t("You are at the goal. Only two slides are possible, one each way round.");
    return t(
      "You are on the goal’s ring, {slides, plural, one {# slide} other {# slides}} from the goal.",
      { slides },
    );
  }

  return (
    <div class="column">
      <ClickerSteps
        next={!answerHidden && place >= 0 && (onward ? () => show(onward) : cheat)}
        back={place !== 0 && (() => show(home.at(place < 0 ? -1 : place - 1)!))}
      />
      {answerHidden ? (
        <div class="row centred picture">{playable}</div>
      ) : (
        <div class="rings picture">
          {RINGS.map((ring, index) => (
            <div class="ring" role="group" aria-label={say(NAMES[index]!)}>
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
                {ring.some(isShown) && playable}
                <span class="label">{say(NAMES[index]!)}</span>
              </div>
            </div>
          ))}
        </div>
      )}
      <Controls class="row centred">
        <Button icon="swap" onClick={cheat}>
          {t("Cheat: exchange 1 and 2")}
        </Button>
      </Controls>
      <Verdict tone={place < 0 ? "bad" : "good"}>{remark()}</Verdict>
    </div>
  );
}
