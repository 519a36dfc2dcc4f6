import type { VNode } from "preact";
import { shuffled } from "#maths/random.ts";
import { BLANK, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank } from "#maths/sliding/parity.ts";
import { conjugate, type Trio } from "#maths/sliding/round-trips.ts";
import { isTrio, nextThreeCycle, planThreeCycle, strayTiles } from "#maths/sliding/three-cycles.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts } from "#puzzles/proof-figures/counts.tsx";
import { toggled } from "#puzzles/proof-figures/numbers.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

interface Threes {
  readonly goal: Board;
  readonly board: Board;
  /** The legal slides behind all the 3-cycles so far. */
  readonly moves: string;
  readonly chosen: readonly number[];
}

export function ThreesView({ value: { goal, board, moves, chosen } }: { value: Threes }): VNode {
  const { set, replace } = useWidget();
  const strays = strayTiles(board, goal);
  const suggestion = nextThreeCycle(board, goal);
  const isOver = !suggestion && chosen.length === 0;

  function cycle(tiles: Trio): void {
    const { setUp, turn } = planThreeCycle(board, tiles);
    set({ moves: moves + conjugate(setUp, turn), chosen: undefined });
  }

  function pick(cell: number): void {
    if (board.tiles[cell] === BLANK) return;
    const tiles = toggled(chosen, board.tiles[cell]!);
    if (isTrio(tiles)) cycle(tiles);
    else set({ chosen: tiles.join(" ") || undefined });
  }

  function refill(): void {
    const start = shuffled(withoutBlank(goal), Math.random).join(" ");
    replace({ start, moves: undefined, chosen: undefined });
  }

  function comment(): string {
    const [first, second] = chosen;
    if (first && second)
      return t("{first} will take the place of {second}. Choose a third tile.", { first, second });
    if (first) return t("Choose the tile whose place {first} should take.", { first });
    if (strays.length === 0)
      return t("Solved, in {count, plural, one {# legal slide} other {# legal slides}}.", {
        count: moves.length,
      });
    if (isOver)
      return t("Only {strays} are wrong. That is one switch: this board is odd.", { strays });
    return t("{count, plural, one {# tile is} other {# tiles are}} not home yet.", {
      count: strays.length,
    });
  }

  return (
    <Beside
      picture={
        <PickBoard
          board={board}
          homes
          colours={cycleColours([strays])}
          selected={chosen}
          onPick={pick}
        />
      }
    >
      <Answer>
        <Counts counts={[[t("Switches from the goal"), analyse(board).switches]]} />
      </Answer>
      <Controls>
        <Button data-step="next" disabled={!suggestion} onClick={() => cycle(suggestion!)}>
          {t("Do one for me")}
        </Button>
        <Button icon="shuffle" onClick={refill}>
          {t("Tip out")}
        </Button>
      </Controls>
      <Verdict
        open={chosen.length === 0 || "always"}
        tone={!isOver ? "plain" : strays.length === 0 ? "good" : "odd"}
      >
        {comment()}
      </Verdict>
    </Beside>
  );
}
