import type { JSX } from "preact";
import type { Switch } from "#maths/permutation/sorting.ts";
import { BLANK, cellDistance, cellOf, switchCells, type Board } from "#maths/sliding/board.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

/** Why a switch is not a legal slide, unless it is one. */
function objection(board: Board, [a, b]: Switch): string | undefined {
  if (board.tiles[a] !== BLANK && board.tiles[b] !== BLANK) return "neither was the blank";
  return cellDistance(board, a, b) === 1 ? undefined : "the tile was not next to the blank";
}

export function ImaginedSwitches({ value: switches }: { value: readonly Switch[] }): JSX.Element {
  const { set } = useWidget();
  let board = EXAMPLES.bus.board;
  const objections: (string | undefined)[] = [];
  for (const pair of switches) {
    objections.push(objection(board, pair));
    board = switchCells(board, ...pair);
  }
  const slides = objections.filter((reason) => !reason).length;
  const stray = board.tiles.findIndex((tile, cell) => tile !== FIFTEEN.tiles[cell]);
  const count = plural(switches.length, "switch", "switches");
  const record = (pairs: readonly Switch[]): void =>
    set({ switches: pairs.map((pair) => pair.join("-")).join(" ") || undefined });

  function remark(): string {
    if (switches.length === 0)
      return "Tap any two tiles to switch them. The blank counts as a tile.";
    if (stray < 0) {
      return `Sorted in ${count}, but ${switches.length - slides} of them broke the rules. You have not solved it by sliding.`;
    }
    const reason = objections.at(-1);
    return `${count} so far. That one was ${reason ? `not a slide: ${reason}` : "also a legal slide"}.`;
  }

  return (
    <div class="column">
      <div class="column picture">
        <PickBoard board={board} homes zero onSwitch={(a, b) => record([...switches, [a, b]])} />
      </div>
      <Verdict open>{remark()}</Verdict>
      <Controls class="row centred">
        <Button
          icon="undo"
          data-step="back"
          disabled={switches.length === 0}
          onClick={() => record(switches.slice(0, -1))}
        >
          Undo
        </Button>
        <Button
          icon="swap"
          data-step="next"
          disabled={stray < 0}
          onClick={() => record([...switches, [stray, cellOf(board, FIFTEEN.tiles[stray]!)]])}
        >
          Send one home
        </Button>
      </Controls>
    </div>
  );
}
