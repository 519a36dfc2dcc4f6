import { BLANK, cellOf, columnOf, rowOf, type Board } from "../board.ts";

/** A part of a board that is finished in one go. Rows and columns count from 1. */
export interface Part {
  readonly shape: "row" | "column" | "square" | "line";
  readonly number?: number;
}

/** A row or column at the edge of the part of a board that is still unfinished. */
export interface Line {
  readonly part: Part;
  readonly length: number;
  /** The cell that is `along` places along the line and `inward` places in from it. */
  readonly cell: (along: number, inward: number) => number;
}

export interface Plan {
  readonly lines: readonly Line[];
  /** The four cells that are left, clockwise. */
  readonly square: readonly number[];
}

/**
 * An order in which to finish the lines of a board. Each is taken from a side that the blank does
 * not belong to, so any goal will do. Rows first is easier to follow; shortest first saves moves.
 */
export function planLines(goal: Board, order: "rows first" | "shortest first"): Plan {
  const home = cellOf(goal, BLANK);
  const at = (row: number, column: number): number => row * goal.cols + column;
  const lines: Line[] = [];
  let [top, bottom, left, right] = [0, goal.rows - 1, 0, goal.cols - 1];
  for (;;) {
    const [height, width, firstRow, firstColumn] = [bottom - top + 1, right - left + 1, top, left];
    if (height > 2 && (order === "rows first" || width <= height)) {
      const [row, way] = top < rowOf(goal, home) ? [top++, 1] : [bottom--, -1];
      lines.push({
        part: { shape: "row", number: row + 1 },
        length: width,
        cell: (along, inward) => at(row + way * inward, firstColumn + along),
      });
    } else if (width > 2) {
      const [column, way] = left < columnOf(goal, home) ? [left++, 1] : [right--, -1];
      lines.push({
        part: { shape: "column", number: column + 1 },
        length: height,
        cell: (along, inward) => at(firstRow + along, column + way * inward),
      });
    } else {
      return {
        lines,
        square: [at(top, left), at(top, right), at(bottom, right), at(bottom, left)],
      };
    }
  }
}
