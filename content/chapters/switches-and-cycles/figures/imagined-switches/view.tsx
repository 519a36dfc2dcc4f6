import type { JSX } from "preact";
import type { Switch } from "#maths/permutation/sorting.ts";
import { BLANK, cellDistance, cellOf, switchCells, type Board } from "#maths/sliding/board.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";

/** Why a switch is not a legal slide, unless it is one. */
function objection(board: Board, [a, b]: Switch): "noBlank" | "apart" | undefined {
  if (board.tiles[a] !== BLANK && board.tiles[b] !== BLANK) return "noBlank";
  return cellDistance(board, a, b) === 1 ? undefined : "apart";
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
  const count = switches.length;
  const record = (pairs: readonly Switch[]): void =>
    set({ switches: pairs.map((pair) => pair.join("-")).join(" ") || undefined });

  function remark(): string {
    if (count === 0) return t("Tap any two tiles to switch them. The blank counts as a tile.");
    if (stray < 0) {
      return t(
        "Sorted in {count, plural, one {# switch} other {# switches}}, but {broken} of them broke the rules. You have not solved it by sliding.",
        { count, broken: count - slides },
      );
    }
    return t(
      "{count, plural, one {# switch} other {# switches}} so far. {reason, select, noBlank {That one was not a slide: neither was the blank.} apart {That one was not a slide: the tile was not next to the blank.} other {That one was also a legal slide.}}",
      { count, reason: objections.at(-1) ?? "none" },
    );
  }

  return (
    <Beside
      picture={
        <PickBoard board={board} homes zero onSwitch={(a, b) => record([...switches, [a, b]])} />
      }
    >
      <Controls>
        <Button
          icon="undo"
          data-step="back"
          disabled={switches.length === 0}
          onClick={() => record(switches.slice(0, -1))}
        >
          {t("Undo")}
        </Button>
        <Button
          icon="swap"
          data-step="next"
          disabled={stray < 0}
          onClick={() => record([...switches, [stray, cellOf(board, FIFTEEN.tiles[stray]!)]])}
        >
          {t("Send one home")}
        </Button>
      </Controls>
      <Verdict open="always">{remark()}</Verdict>
    </Beside>
  );
}
