import { InputError } from "#readers/text/input-error.ts";
import type { Size } from "./board.ts";

export const DEPTHS_CELL_LIMIT = 10;

export function checkDepthsSize({ rows, cols }: Size): void {
  if (rows * cols > DEPTHS_CELL_LIMIT) {
    throw new InputError(
      `A ${rows} × ${cols} board has ${rows * cols} cells. The limit for a full table is ${DEPTHS_CELL_LIMIT}.`,
    );
  }
}
