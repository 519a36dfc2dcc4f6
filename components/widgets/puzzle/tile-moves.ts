import { play, sameBoard } from "#maths/sliding/board.ts";
import type { Problem } from "#puzzles/sliding/problem.ts";
import { readMoves } from "#readers/sliding/moves.ts";
import { attempt } from "#readers/text/attempt.ts";
import type { State } from "#runtime/definition.ts";
import type { Rival } from "#ui/rivals.tsx";
import { msg } from "#words/message.ts";

/** Fewer moves than this may solve a board the other way round by chance. */
const FEWEST_TELLING = 3;

/** The rival reading of `moves`. */
export function tileMoves(
  { board, goal }: Problem,
  { moves: typed = "" }: State,
): Rival | undefined {
  const blanks = attempt(() => readMoves(typed, board));
  // What playing writes raises no doubt, unless it solves the board the other way round.
  const isPlayed = blanks === typed;
  if (isPlayed && typed.length < FEWEST_TELLING) return undefined;
  const moves = attempt(() => readMoves(typed, board, "tile"));
  if (!moves || moves === blanks) return undefined;
  const solves = (ways: string): boolean => sameBoard(play(board, ways), goal);
  if (blanks && (solves(blanks) || (isPlayed && !solves(moves)))) return undefined;
  return {
    words: msg("Moves are read as the way the blank goes. Some books give the way the tile goes."),
    offers: [{ label: msg("Follow the tile"), patch: { moves } }],
  };
}
