import type { JSX } from "preact";
import { range } from "#maths/lists.ts";
import {
  orderedBoard,
  SIDE_LIMIT,
  writeBoard,
  writeSize,
  type Size,
} from "#maths/sliding/board.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { Select } from "#ui/options.tsx";
import { t } from "#words/message.ts";
import type { ProblemProps } from "./fields.tsx";
import { tryBoard } from "./problem.ts";

interface SizeFieldsProps extends ProblemProps {
  /** The problem as it carries over to another size, if it can. */
  readonly carry?: (size: Size) => Patch | undefined;
}

/**
 * Rows and columns. A new size brings a new shuffle, unless it explains what has been typed. The
 * goal stays even if it does not fit, since the other side may be about to change too.
 */
export function SizeFields({ problem, also, carry }: SizeFieldsProps): JSX.Element {
  const { state, set, fault } = useWidget();
  const { rows, cols } = problem.board;

  function resize(size: Size): void {
    const patch = { ...also, size: writeSize(size) };
    if (fault?.attribute === "board" || fault?.attribute === "cycles") return set(patch);
    const carried = carry?.(size);
    if (carried) return set({ ...patch, ...carried });
    const goal = tryBoard(state.goal, size)?.board;
    const board = writeBoard(solvableShuffle(goal ?? orderedBoard(size), Math.random));
    set({ ...patch, board });
  }

  const sides = (other: number): [number, string][] =>
    range(SIDE_LIMIT, 1)
      .filter((side) => side * other > 1)
      .map((side) => [side, String(side)]);
  // While the board cannot be read, the picture is not of the size that was last chosen.
  const [high = rows, wide = cols] =
    (fault &&
      state.size
        ?.match(/^(\d+)x(\d+)$/)
        ?.slice(1)
        .map(Number)) ||
    [];
  return (
    <div class="fields">
      <Select
        label={t("Rows")}
        options={sides(wide)}
        value={high}
        onChange={(side) => resize({ rows: side, cols: wide })}
      />
      <Select
        label={t("Columns")}
        options={sides(high)}
        value={wide}
        onChange={(side) => resize({ rows: high, cols: side })}
      />
    </div>
  );
}
