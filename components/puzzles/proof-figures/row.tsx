import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import type { Permutation } from "#maths/permutation/permutation.ts";
import { afterSwitches, isSorted, type Switch } from "#maths/permutation/sorting.ts";
import { shuffled } from "#maths/random.ts";
import { refuse } from "#readers/text/input-error.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PickBoard } from "../sliding/pick-board.tsx";
import type { BoardLook } from "../sliding/picture.tsx";
import { TRAIL_LENGTH } from "./counts.tsx";
import { readNumbers, readTiles } from "./numbers.ts";

export const ROW_LENGTH = 6;

export const ROW_ATTRIBUTES = {
  /** The tiles 1 to 6, as they start. */
  row: { default: "3 6 5 1 2 4" },
  /** The places switched so far, two at a time, counted from 0. */
  switches: {},
};

/** A row of tiles with no blank, and the switches that the reader has made in it. */
export interface SwitchedRow {
  readonly start: readonly number[];
  readonly switches: readonly Switch[];
  /** The latest few rows, ending with the present one. */
  readonly recent: readonly (readonly number[])[];
  readonly row: readonly number[];
}

function readStart(text: string): number[] {
  const tiles = readTiles(text, ROW_LENGTH, ROW_LENGTH);
  return tiles.length === ROW_LENGTH ? tiles : refuse(`The row needs ${ROW_LENGTH} tiles.`);
}

function readSwitches(text: string): Switch[] {
  const places = readNumbers(text, "A place", 0, ROW_LENGTH - 1);
  return range(Math.ceil(places.length / 2)).map((index) => {
    const [a, b] = [places[2 * index]!, places[2 * index + 1]];
    return b === undefined || a === b ? refuse("A switch needs two different places.") : [a, b];
  });
}

export function readRow(attributes: AttributeReader): SwitchedRow {
  const start = attributes.read("row", readStart);
  const switches = attributes.read("switches", readSwitches);
  const recent = range(switches.length + 1)
    .slice(-TRAIL_LENGTH)
    .map((count) => afterSwitches(start, switches.slice(0, count)));
  return { start, switches, recent, row: recent.at(-1)! };
}

export function withSwitch({ switches }: SwitchedRow, made: Switch): Patch {
  return { switches: [...switches, made].flat().join(" ") };
}

export function newRow(): Patch {
  const row = shuffled(range(ROW_LENGTH, 1), Math.random);
  return isSorted(row) ? newRow() : { row: row.join(" "), switches: undefined };
}

interface RowProps extends Omit<BoardLook, "board"> {
  value: SwitchedRow;
  /** Takes the place of simply making the switch. */
  onSwitch?(made: Switch): void;
}

export function Row({ value, onSwitch, ...look }: RowProps): VNode {
  const { set } = useWidget();
  return (
    <PickBoard
      {...look}
      label="Tiles"
      goal={{ rows: 1, cols: ROW_LENGTH, tiles: range(ROW_LENGTH, 1) }}
      board={{ rows: 1, cols: ROW_LENGTH, tiles: value.row }}
      onSwitch={(a, b) => (onSwitch ? onSwitch([a, b]) : set(withSwitch(value, [a, b])))}
    />
  );
}

export function RowControls({ value }: { value: SwitchedRow }): VNode {
  const { set } = useWidget();
  const earlier = value.switches.slice(0, -1).flat().join(" ");
  return (
    <Controls>
      <Button
        icon="undo"
        disabled={value.switches.length === 0}
        onClick={() => set({ switches: earlier })}
      >
        Undo
      </Button>
      <Button icon="shuffle" onClick={() => set(newRow())}>
        New row
      </Button>
    </Controls>
  );
}

/** Sends each tile to the tile whose home it is in. */
export function permutationOfRow(row: readonly number[]): Permutation {
  return new Map(row.map((tile, place) => [tile, place + 1]));
}
