import type { VNode } from "preact";
import { range, sum } from "#maths/lists.ts";
import { cellOf, orderedBoard, play, type Board } from "#maths/sliding/board.ts";
import { tileDistances } from "#maths/sliding/solve/distances.ts";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./styles.css?inline";

export const START: Board = { rows: 3, cols: 3, tiles: [1, 5, 2, 8, 0, 3, 4, 7, 6] };
const GOAL = orderedBoard(START);

export function DistanceView({ value: moves }: { value: string }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const board = play(START, moves);
  const distances = tileDistances(board, GOAL);
  const total = sum(distances);
  const tiles = range(board.tiles.length - 1, 1);
  return (
    <div class="split distance-bound">
      <div class="row centred picture">
        <PlayBoard
          board={board}
          arrows={tiles.map((tile) => ({ from: cellOf(board, tile), to: cellOf(GOAL, tile) }))}
          onMoves={(more) => set({ moves: moves + more })}
        />
      </div>
      <div class="column">
        <p class="label">{t("Steps from home, tile by tile")}</p>
        <ol class="distance-bars">
          {tiles.map((tile) => {
            const distance = distances[cellOf(board, tile)]!;
            return (
              <li key={tile}>
                <b>{tile}</b>
                <span class="spoken">
                  {t("{distance, plural, one {# step} other {# steps}} from home", { distance })}
                </span>
                {range(distance).map((step) => (
                  <i key={step} />
                ))}
              </li>
            );
          })}
        </ol>
        <Verdict open={total === 0} tone={total === 0 ? "good" : "plain"}>
          {total === 0
            ? t("Solved, in {count, plural, one {# move} other {# moves}}.", {
                count: moves.length,
              })
            : t(
                "{total, plural, one {# step in all, so at least # more move} other {# steps in all, so at least # more moves}}.",
                { total },
              )}
        </Verdict>
      </div>
    </div>
  );
}
