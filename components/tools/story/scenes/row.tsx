import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { afterSwitches, isSorted, type Switch } from "#maths/permutation/sorting.ts";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { useWidget } from "#runtime/context.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { switchesIn, writeSwitch } from "../play.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";

export const ROW = { rows: 1, cols: 5, tiles: [3, 5, 4, 1, 2] };
/** The most switches that are numbered one by one. */
const LEGIBLE = 10;

/** A thread for each tile, from where it began down to where it is. Each switch is a crossing. */
function Threads({ switches }: { switches: readonly Switch[] }): VNode {
  const rows = range(switches.length + 1).map((made) =>
    afterSwitches(ROW.tiles, switches.slice(0, made)),
  );
  const drop = 58 / Math.max(3, switches.length);
  function pathOf(tile: number): string {
    const xs = rows.map((row) => 19 + 18 * row.indexOf(tile));
    const bends = xs.slice(1).map((x, at) => {
      const middle = 4 + (at + 0.5) * drop;
      return `C${xs[at]} ${middle} ${x} ${middle} ${x} ${middle + drop / 2}`;
    });
    return `M${xs[0]} 2V4${bends.join("")}V68`;
  }
  return (
    <svg viewBox="0 0 100 66" aria-hidden="true">
      {ROW.tiles.map((tile) => (
        <path data-paint={tile} d={pathOf(tile)} />
      ))}
      {range(switches.length, 1)
        .slice(switches.length > LEGIBLE ? -1 : 0)
        .map((count) => (
          <text class={parityOf(count)} x="5" y={6.2 + (count - 0.5) * drop}>
            {count}
          </text>
        ))}
    </svg>
  );
}

/** The row, the number of switches that sorted it if they have, and a way to make the next. */
function useRow(play: string, wastes: boolean): [VNode, number | undefined, () => void] {
  const { set } = useWidget();
  const switches = switchesIn(ROW, play);
  const tiles = afterSwitches(ROW.tiles, switches);
  const isDone = isSorted(tiles);
  const make = (...cells: Switch): void => set({ play: play + writeSwitch(cells) });
  const wrong = tiles.findIndex((tile, place) => tile !== place + 1);
  return [
    <div class="story-row">
      <Threads switches={switches} />
      <PickBoard board={{ ...ROW, tiles }} onSwitch={isDone ? undefined : make} />
    </div>,
    isDone ? switches.length : undefined,
    () => (wastes && play === "" ? make(0, 1) : make(wrong, tiles.indexOf(wrong + 1))),
  ];
}

export function Sort({ play }: Story): VNode {
  const [picture, count, help] = useRow(play, false);
  return (
    <Screen
      title={t("Count the switches")}
      task={t(
        "Forget sliding for a moment. Sort this row from 1 to 5, switching two tiles at a time.",
      )}
      hint={t("Tap a tile, then the place where it belongs.")}
      help={help}
      outcome={
        count &&
        rich(
          "Sorted in <b>{count, plural, one {# switch} other {# switches}}</b>. That is an <odd>odd</odd> number. Was it just luck?",
          { count },
        )
      }
    >
      {picture}
    </Screen>
  );
}

export function SortAgain({ play }: Story): VNode {
  const [picture, count, help] = useRow(play, true);
  return (
    <Screen
      title={t("Now make it even")}
      task={rich(
        "The same row again. Can you sort it in an <even>even</even> number of switches? Waste as many as you like.",
      )}
      hint={t("Make a silly switch first, then sort it.")}
      help={help}
      outcome={
        count &&
        rich(
          "<b>{count, plural, one {# switch} other {# switches}}</b>: <odd>odd</odd> again! Wasted switches seem to come in pairs.",
          { count },
        )
      }
    >
      {picture}
    </Screen>
  );
}
