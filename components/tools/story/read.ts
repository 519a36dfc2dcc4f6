import { range, sameList } from "#maths/lists.ts";
import type { Board } from "#maths/sliding/board.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { faults } from "#readers/text/input-error.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";

export interface Story {
  readonly step: number;
  /** The farthest step that the reader has been to. */
  readonly reached: number;
  /** The board that the reader is stuck on, and the slides that they have spent on it. */
  readonly board: Board;
  readonly slides: number;
  readonly isFromFriend: boolean;
  /** What has been done on this screen, in a form that is the scene's own. */
  readonly play: string;
  /** The board that the reader has made for a friend. */
  readonly trap?: Board;
}

const fault = faults({
  "broken-link": msg("This link has been cut short or changed, so its puzzle cannot be opened."),
});

/** Every board that the story keeps is a square one that cannot be solved. */
function readTrap(text: string): Board {
  const tiles = [...text.trim()].map((digit) => parseInt(digit, 16));
  const side = Math.sqrt(tiles.length);
  const board = { rows: side, cols: side, tiles };
  const sorted = [...tiles].sort((a, b) => a - b);
  const isWhole = [3, 4].includes(side) && sameList(sorted, range(tiles.length));
  if (!isWhole || analyse(board).solvable) throw fault("broken-link");
  return board;
}

export function readStory(attributes: AttributeReader, lastStep: number): Story {
  const count = (name: string): number => attributes.integer(name, `“${name}”`, 0, 1e9);
  const sent = attributes.optional("sent", readTrap);
  return {
    step: attributes.step(lastStep),
    reached: count("reached"),
    board: attributes.optional("board", readTrap) ?? sent ?? EXAMPLES.challenge.board,
    slides: count("slides"),
    isFromFriend: sent !== undefined,
    play: attributes.read("play", String),
    trap: attributes.optional("trap", readTrap),
  };
}
