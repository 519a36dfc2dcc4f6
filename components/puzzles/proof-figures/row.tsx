import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import type { Permutation } from "#maths/permutation/permutation.ts";
import { afterSwitches, isSorted, type Switch } from "#maths/permutation/sorting.ts";
import { shuffled } from "#maths/random.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { t, msg } from "#words/message.ts";
import { faults } from "#readers/text/input-error.ts";
import { ClickerSteps } from "./clicker.tsx";
import { PickBoard } from "../sliding/pick-board.tsx";
import type { BoardLook } from "../sliding/picture.tsx";
import { TRAIL_LENGTH } from "./counts.tsx";
import { readAllTiles, readNumbers } from "./numbers.ts";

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

const fault = faults({ "switch-places": msg("A switch needs two different places.") });

function readSwitches(text: string): Switch[] {
  const places = readNumbers(text, msg("A place"), 0, ROW_LENGTH - 1);
  return range(Math.ceil(places.length / 2)).map((index) => {
    const [a, b] = [places[2 * index]!, places[2 * index + 1]];
    if (b === undefined || a === b) throw fault("switch-places");
    return [a, b];
  });
}

export function readRow(attributes: AttributeReader): SwitchedRow {
  const start = attributes.read("row", (text) => readAllTiles(text, ROW_LENGTH));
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
      label={t("Tiles")}
      goal={{ rows: 1, cols: ROW_LENGTH, tiles: range(ROW_LENGTH, 1) }}
      board={{ rows: 1, cols: ROW_LENGTH, tiles: value.row }}
      onSwitch={(a, b) => (onSwitch ? onSwitch([a, b]) : set(withSwitch(value, [a, b])))}
    />
  );
}

function withoutLastSwitch({ switches }: SwitchedRow): Patch {
  return { switches: switches.slice(0, -1).flat().join(" ") };
}

/** The next switch of a plain sort: by neighbours, or by sending the lowest stray tile home. */
function nextSwitch(row: readonly number[], neighbours?: boolean): Switch | undefined {
  const place = row.findIndex((tile, at) => (neighbours ? tile > row[at + 1]! : tile !== at + 1));
  return place < 0 ? undefined : [place, neighbours ? place + 1 : row.indexOf(place + 1)];
}

/** Lets a clicker sort the row. */
export function RowSteps(
  props: Pick<RowProps, "value" | "onSwitch"> & { neighbours?: boolean },
): VNode {
  const { set } = useWidget();
  const { value, neighbours, onSwitch = (made) => set(withSwitch(value, made)) } = props;
  const next = nextSwitch(value.row, neighbours);
  return (
    <ClickerSteps
      next={next && (() => onSwitch(next))}
      back={value.switches.length > 0 && (() => set(withoutLastSwitch(value)))}
    />
  );
}

export function RowControls({ value }: { value: SwitchedRow }): VNode {
  const { set, replace } = useWidget();
  return (
    <Controls class="row centred">
      <Button
        icon="undo"
        disabled={value.switches.length === 0}
        onClick={() => set(withoutLastSwitch(value))}
      >
        {t("Undo")}
      </Button>
      <Button icon="shuffle" onClick={() => replace(newRow())}>
        {t("New row")}
      </Button>
    </Controls>
  );
}

/** Sends each tile to the tile whose home it is in. */
export function permutationOfRow(row: readonly number[]): Permutation {
  return new Map(row.map((tile, place) => [tile, place + 1]));
}
