import { orderedBoard, switchCells, type Board } from "#maths/sliding/board.ts";

const IN_ORDER = orderedBoard({ rows: 3, cols: 3 });

export const ENDINGS: readonly { readonly name: string; readonly board: Board }[] = [
  { name: "7 8", board: IN_ORDER },
  { name: "8 7", board: switchCells(IN_ORDER, 6, 7) },
];
