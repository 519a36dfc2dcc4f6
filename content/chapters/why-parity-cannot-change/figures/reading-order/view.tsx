import type { VNode } from "preact";
import { BLANK, cellOf, play, type Board } from "#maths/sliding/board.ts";
import { scoreOf, totalOf } from "#maths/sliding/inversion-rule.ts";
import { withoutBlank } from "#maths/sliding/parity.ts";
import { listInWords, plural } from "#words/format.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, Trail } from "#puzzles/proof-figures/counts.tsx";
import { recentBoards } from "#puzzles/proof-figures/use-slides.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

const WIDTHS = [2, 3, 4, 5].map((width) => [width, String(width)] as const);

export function ReadingOrderView({ value }: { value: { goal: Board; moves: string } }): VNode {
  const { set } = useWidget();
  const { goal, moves } = value;
  const [before, board] = [play(goal, moves.slice(0, -1)), play(goal, moves)];
  const [from, to] = [cellOf(board, BLANK), cellOf(before, BLANK)];
  const moved = board.tiles[to]!;
  const passed = board.tiles.slice(Math.min(from, to) + 1, Math.max(from, to));
  const look = { lit: moves ? [moved] : [], colours: new Map(passed.map((tile) => [tile, 0])) };
  const row = withoutBlank(board);
  const score = scoreOf(board);
  const [was, now] = [scoreOf(before).inversions, score.inversions];

  return (
    <div class="column">
      <Beside
        picture={
          <PlayBoard board={board} {...look} onMoves={(more) => set({ moves: moves + more })} />
        }
      >
        <Counts counts={{ Inversions: now, "Rows below blank": score.rows }} />
        <Trail
          label="Scores"
          values={recentBoards(goal, moves).map((past) => totalOf(scoreOf(past)))}
        />
        <Controls>
          <Choice
            label="Width"
            labelled
            options={WIDTHS}
            value={goal.cols}
            onChange={(width) => set({ width, moves: undefined })}
          />
        </Controls>
      </Beside>
      <div class="picture row centred" style={{ "--board-cell": "3.2em" }}>
        <BoardPicture
          label="Reading order"
          board={{ rows: 1, cols: row.length, tiles: row }}
          {...look}
        />
      </div>
      <Verdict open>
        {!moves
          ? "The tiles are in order, so there are no inversions."
          : passed.length === 0
            ? `${moved} slid sideways. The reading order is as it was.`
            : `${moved} jumped over ${plural(passed.length, "tile")}, ${listInWords(passed)}. The inversions ${was === now ? `stayed at ${now}` : `went from ${was} to ${now}`}.`}
      </Verdict>
    </div>
  );
}
