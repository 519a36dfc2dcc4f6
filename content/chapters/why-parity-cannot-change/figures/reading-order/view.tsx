import type { VNode } from "preact";
import { BLANK, cellOf, play, type Board } from "#maths/sliding/board.ts";
import { scoreOf, totalOf } from "#maths/sliding/inversion-rule.ts";
import { withoutBlank } from "#maths/sliding/parity.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, Trail } from "#puzzles/proof-figures/counts.tsx";
import { recentBoards } from "#puzzles/proof-figures/use-slides.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";

const WIDTHS = [2, 3, 4, 5].map((width) => [width, String(width)] as const);

export function ReadingOrderView({ value }: { value: { goal: Board; moves: string } }): VNode {
  const { set, replace } = useWidget();
  const { goal, moves } = value;
  const [before, board] = [play(goal, moves.slice(0, -1)), play(goal, moves)];
  const [from, to] = [cellOf(board, BLANK), cellOf(before, BLANK)];
  const moved = board.tiles[to]!;
  const passed = board.tiles.slice(Math.min(from, to) + 1, Math.max(from, to));
  const look = { lit: moves ? [moved] : [], colours: new Map(passed.map((tile) => [tile, 0])) };
  const row = withoutBlank(board);
  const score = scoreOf(board);
  const [was, now] = [scoreOf(before).inversions, score.inversions];

  function remark(): string {
    if (!moves) return t("The tiles are in order, so there are no inversions.");
    if (passed.length === 0)
      return t("{moved} slid sideways. The reading order is as it was.", { moved });
    return t(
      "{moved} jumped over {count, plural, one {# tile} other {# tiles}}, {passed}. {same, select, true {The inversions stayed at {now}.} other {The inversions went from {was} to {now}.}}",
      { moved, count: passed.length, passed, same: was === now, was, now },
    );
  }

  return (
    <div class="column">
      <Beside
        picture={
          <div style={{ "--board-cell": "3.1em" }}>
            <PlayBoard board={board} {...look} onMoves={(more) => set({ moves: moves + more })} />
          </div>
        }
      >
        <Controls>
          <Choice
            label={t("Width")}
            labelled
            options={WIDTHS}
            value={goal.cols}
            onChange={(width) => replace({ width, moves: undefined })}
          />
        </Controls>
        <ClickerMoves script="uldr" moves={moves} onMoves={(to) => set({ moves: to })} />
        <Answer>
          <Counts
            counts={[
              [t("Inversions"), now],
              [t("Rows below blank"), score.rows],
            ]}
          />
          <Trail
            label={t("Scores")}
            values={recentBoards(goal, moves).map((past) => totalOf(scoreOf(past)))}
          />
        </Answer>
      </Beside>
      <div class="picture row centred" style={{ "--board-cell": "3.2em" }}>
        <BoardPicture
          label={t("Reading order")}
          board={{ rows: 1, cols: row.length, tiles: row }}
          {...look}
        />
      </div>
      <Verdict>{remark()}</Verdict>
    </div>
  );
}
