import { boardReader, permutationReader } from "#full-readers";
import { fromCycles, type Cycle, type Permutation } from "#maths/permutation/permutation.ts";
import type { Size } from "#maths/sliding/board.ts";
import type { BoardReading } from "#readers/sliding/board.ts";
import { plainBoard, plainCycles } from "#readers/sliding/plain.ts";
import { inTurn } from "#runtime/in-turn.ts";
import { whenReady } from "#runtime/on-demand.ts";
import type { Message } from "#words/message.ts";

interface CyclesReading {
  readonly permutation: Permutation;
  /** Those factors that are plain cycles, as they were written. */
  readonly written: readonly Cycle[];
  readonly remarks: readonly Message[];
}

export { readSize } from "#readers/sliding/size.ts";

export function readBoard(text: string, size?: Size): BoardReading {
  const board = plainBoard(text, size);
  return board ? { board, remarks: [] } : boardReader().readBoard(text, size);
}

export function readCycles(text: string, cells: number): CyclesReading {
  const written = plainCycles(text, cells);
  if (written) return { permutation: fromCycles(written), written, remarks: [] };
  const { permutation, factors, remarks } = permutationReader().readPermutation(text, { cells });
  return { permutation, written: factors.map(({ cycle = [] }) => cycle), remarks };
}

/** Fetches a full reader and runs it on half-typed text, so that the first key waits for neither. */
function rehearsal(read: (text: string) => unknown, texts: string[]): () => void {
  return () => {
    // Most of the texts are at fault, and a reader that cannot be fetched is reported when needed.
    for (const text of texts.splice(0)) inTurn(() => whenReady(() => read(text)).catch(() => {}));
  };
}

export const rehearseBoards = rehearsal(readBoard, ["1", "1 2 3 0", "1 2 / 3 ", "1 2 3 / 0 1 1"]);
export const rehearseCycles = rehearsal((text) => readCycles(text, 4), ["(1", "(1 2)(2 3)"]);
