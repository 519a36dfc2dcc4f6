import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BLANK, play, type Board } from "#maths/sliding/board.ts";
import { conjugate } from "#maths/sliding/round-trips.ts";
import { isTrio, planThreeCycle } from "#maths/sliding/three-cycles.ts";
import { cycleArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { toggled } from "#puzzles/proof-figures/numbers.ts";
import { Phases } from "#puzzles/proof-figures/phases.tsx";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

interface Choice {
  readonly goal: Board;
  readonly tiles: readonly number[];
  readonly step: number;
}

export function AnyThreeView({ value }: { value: Choice }): VNode {
  const { set } = useWidget();
  const { goal, tiles } = value;
  const { setUp, turn } = useMemo(
    () => (isTrio(tiles) ? planThreeCycle(goal, tiles) : { setUp: "", turn: "" }),
    [String(tiles)],
  );
  const moves = conjugate(setUp, turn);
  const step = Math.min(value.step, moves.length);
  const board = play(goal, moves.slice(0, step));
  const isDone = step > 0 && step === moves.length;

  function pick(cell: number): void {
    const tile = board.tiles[cell]!;
    if (tile === BLANK) return;
    set({ tiles: toggled(isTrio(tiles) ? [] : tiles, tile).join(" "), step: undefined });
  }

  function comment(): string {
    if (!moves)
      return t(
        "{chosen, select, 0 {Choose the first tile.} 1 {Choose the second tile.} other {Choose the third tile.}}",
        { chosen: tiles.length },
      );
    if (step === 0)
      return t("Here are {count, plural, one {# slide} other {# slides}} to cycle {tiles}.", {
        count: moves.length,
        tiles,
      });
    if (isDone) return t("{tiles} have gone round, and every other tile is home.", { tiles });
    if (step < setUp.length) return t("Gathering the three, whatever happens to the rest.");
    return step <= setUp.length + turn.length ? t("Turning the three.") : t("Undoing the set-up.");
  }

  return (
    <Beside
      picture={
        <PickBoard
          board={board}
          colours={cycleColours([tiles])}
          selected={moves ? [] : tiles}
          arrows={moves && (step === 0 || isDone) ? cycleArrows(goal, [tiles]) : []}
          onPick={pick}
        />
      }
    >
      <Stepper
        step={step}
        last={moves.length}
        unit="Slide"
        pace={280}
        onStep={(to) => set({ step: to })}
      />
      <Brackets cycles={[tiles]} open={!moves} />
      <Phases setUp={setUp} turn={turn} made={step} />
      <Verdict open="always" tone={isDone ? "good" : "plain"}>
        {comment()}
      </Verdict>
    </Beside>
  );
}
