import { writeImages, writeMoves, type Puzzle } from "#maths/group/families.ts";
import type { Images } from "#maths/group/images.ts";
import { msg } from "#words/message.ts";
import type { Demonstration, Picture } from "../question.ts";

export function pictureOf(puzzle: Puzzle): Picture {
  return { type: "formula", lines: writeMoves(puzzle) };
}

export function showPuzzle(puzzle: Puzzle, target?: Images): Demonstration {
  const generators = writeMoves(puzzle).join("; ");
  return {
    widget: "group",
    attributes: target ? { generators, member: writeImages(puzzle, target) } : { generators },
    caption: msg("Make some moves, and watch where the counters can go."),
  };
}
