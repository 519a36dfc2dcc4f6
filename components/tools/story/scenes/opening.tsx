import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Switch } from "#maths/permutation/sorting.ts";
import { orderedBoard, play, switchCells } from "#maths/sliding/board.ts";
import { movesOf, solveByMethod } from "#maths/sliding/solve/method.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { useWidget } from "#runtime/context.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { strays, useCheat, useSliding } from "../boards.tsx";
import { writeTiles } from "../code.ts";
import { switchesIn, writeSwitch } from "../play.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

/** A fair try, in slides or in time. Then the reader may give up. */
const [FAIR_TRY, FAIR_TRY_MS] = [12, 20_000];

export function Fail({ board, slides, isFromFriend }: Story): VNode {
  const { set } = useWidget();
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), FAIR_TRY_MS);
    return () => clearTimeout(timer);
  }, []);
  const last = board.tiles.length - 1;
  return (
    <Screen
      title={isFromFriend ? t("A friend dares you") : t("Can you solve it?")}
      task={t("Slide the tiles into order, from 1 to {last}. How hard can it be?", { last })}
      hint={slides > 0 ? t("Give it a few more slides.") : t("Tap a tile beside the empty cell.")}
      outcome={
        (slides >= FAIR_TRY || hasWaited) &&
        (isFromFriend
          ? t("Get them in order, from 1 to {last}. Keep trying, or give up.", { last })
          : t(
              "Get them in order, from 1 to {last}. Is there always a pair left wrong? Keep trying, or give up and find out why.",
              { last },
            ))
      }
      hasKey
      onwards={t("I give up")}
    >
      <PlayBoard
        board={board}
        colours={strays(board)}
        onMoves={(moves) =>
          set({ board: writeTiles(play(board, moves).tiles), slides: slides + moves.length })
        }
      />
    </Screen>
  );
}

export function Cheat({ board, slides: spent, play: done }: Story): VNode {
  const { set } = useWidget();
  const [made] = switchesIn(board, done);
  const start = made ? switchCells(board, ...made) : board;
  const solution = useMemo(
    () => (made ? movesOf(solveByMethod(start, orderedBoard(start))) : ""),
    [String(start.tiles)],
  );
  const now = useSliding(start, solution);
  const cheat = (cells: Switch): void => set({ play: writeSwitch(cells) });
  const [picture, guidance] = useCheat(now, made ? undefined : cheat);
  return (
    <Screen
      title={t("Then cheat")}
      task={rich(
        "{spent, plural, =0 {No luck?} one {# slide, and no luck.} other {# slides, and no luck.}} Lift out two tiles and <b>switch</b> them. Any two will do.",
        { spent },
      )}
      {...guidance}
      hasKey
      outcome={
        made &&
        t(
          "{slides, plural, =0 {Solved! Any other pair would have made it possible too.} one {Now # honest slide solves it.} other {Watch: now # honest slides solve it.}} Why should one switch change everything?",
          { slides: solution.length },
        )
      }
    >
      {picture}
    </Screen>
  );
}
