import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Switch } from "#maths/permutation/sorting.ts";
import { BLANK, play, type Board } from "#maths/sliding/board.ts";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { prefersReducedMotion } from "#runtime/motion.ts";
import { t } from "#words/message.ts";
import type { Guidance } from "./screen.tsx";

/** Marks the tiles that are away from home. */
export function strays({ tiles }: Board): Map<number, number> {
  const away = tiles.filter((tile, cell) => tile !== BLANK && tile !== cell + 1);
  return new Map(away.map((tile) => [tile, 0]));
}

/** A board on which two numbered tiles can be switched, and what its screen says about that. */
export function useCheat(
  board: Board,
  onSwitch: ((cells: Switch) => void) | undefined,
): [picture: VNode, guidance: Guidance] {
  const [tookBlank, setTookBlank] = useState(false);
  const [a, b] = [...board.tiles.keys()].filter((cell) => board.tiles[cell] !== BLANK);

  function attempt(...cells: Switch): void {
    const hasBlank = cells.some((cell) => board.tiles[cell] === BLANK);
    setTookBlank(hasBlank);
    if (!hasBlank) onSwitch?.(cells);
  }

  return [
    <PickBoard board={board} colours={strays(board)} onSwitch={onSwitch && attempt} />,
    {
      hint: t("Tap one tile, then another."),
      help: () => attempt(a!, b!),
      note: tookBlank && t("Choose two tiles with numbers on."),
    },
  ];
}

/** Time to see the board before it moves, the time for a whole solution, and for one slide at most. */
const [PAUSE_MS, SOLUTION_MS, SLIDE_MS] = [900, 5000, 300];

/** Makes the moves one by one, once there are any. Gives the board as it goes. */
export function useSliding(board: Board, moves: string): Board {
  const [made, setMade] = useState(0);
  useEffect(() => {
    if (made >= moves.length) return undefined;
    const wait = made === 0 ? PAUSE_MS : Math.min(SLIDE_MS, SOLUTION_MS / moves.length);
    const timer = setTimeout(() => setMade(prefersReducedMotion() ? moves.length : made + 1), wait);
    return () => clearTimeout(timer);
  }, [made, moves]);
  return play(board, moves.slice(0, made));
}
