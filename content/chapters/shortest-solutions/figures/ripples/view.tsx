import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import {
  BLANK,
  cellOf,
  MOVES,
  orderedBoard,
  slide,
  writeBoard,
  type Board,
} from "#maths/sliding/board.ts";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./styles.css?inline";

export const DEEPEST = 4;
const SLID_COLOUR = 2;

interface Found {
  readonly board: Board;
  /** The tile whose slide made this board. */
  readonly slid: number[];
}

function spread(depth: number): { layers: Found[][]; repeats: number } {
  const goal = orderedBoard({ rows: 3, cols: 3 });
  const layers: Found[][] = [[{ board: goal, slid: [] }]];
  const seen = new Set([writeBoard(goal)]);
  let repeats = 0;
  for (const last of range(depth)) {
    const reached = layers[last]!.flatMap(({ board: from }) =>
      MOVES.flatMap((move) => slide(from, move) ?? []).map((board) => ({
        board,
        slid: [board.tiles[cellOf(from, BLANK)]!],
      })),
    );
    const fresh = reached.filter(({ board }) => seen.size < seen.add(writeBoard(board)).size);
    repeats = reached.length - fresh.length;
    layers.push(fresh);
  }
  return { layers, repeats };
}

export function RipplesView({ value: depth }: { value: number }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { layers, repeats } = spread(depth);
  // Once the layers are large, only the last two fit on a screen.
  const first = depth > 2 ? depth - 1 : 0;
  const found = layers[depth]!.length;
  return (
    <div class="column">
      <Stepper unit="Depth" step={depth} last={DEEPEST} onStep={(depth) => set({ depth })} />
      <Verdict open>
        {depth === 0
          ? t("The search starts with the goal alone.")
          : t(
              "Trying every slide from the last layer finds {found, plural, one {# new board} other {# new boards}}{repeats, plural, =0 {} other {, and # that we have already}}.",
              { found, repeats },
            )}
      </Verdict>
      <ol class="ripples picture">
        {layers.map(
          (layer, moves) =>
            moves >= first && (
              <li key={moves}>
                <span class="label">
                  {moves === 0
                    ? t("Goal")
                    : t("{count, plural, one {# move} other {# moves}}", { count: moves })}
                </span>
                <div>
                  {layer.map(({ board, slid }) => (
                    <BoardPicture
                      board={board}
                      colours={new Map(slid.map((tile) => [tile, SLID_COLOUR]))}
                      small
                    />
                  ))}
                </div>
              </li>
            ),
        )}
      </ol>
    </div>
  );
}
