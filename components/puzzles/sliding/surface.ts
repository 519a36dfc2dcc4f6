import type { Size } from "#maths/sliding/board.ts";
import type { Surface } from "#ui/play/use-pointer.ts";

/** A board as the pointer finds it, measured in cells. */
export function surfaceOf({ rows, cols }: Size): Surface {
  return {
    width: cols,
    part: ".board-floor",
    spotAt: (x, y) =>
      x >= 0 && x < cols && y >= 0 && y < rows ? Math.floor(y) * cols + Math.floor(x) : undefined,
  };
}
