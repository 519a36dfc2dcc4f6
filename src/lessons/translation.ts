import type { Block } from "./blocks.ts";
import type { Lesson } from "./lesson.ts";

/*
 * A pupil reads a translation laid over the lesson, block by block. The blocks keep their keys, so
 * saved work and hand-ins are the same in every language.
 */

/** Keeps a lesson's words apart from any message that reads the same. */
const MARK = "lesson:";

function wordingOf(block: Block): unknown {
  return block.type === "ask" ? block.ask : "text" in block ? block.text : undefined;
}

/** All of a block that a translation must leave as it is. */
function frameOf(block: Block): unknown {
  if ("key" in block && block.type !== "ask") return block.key;
  if (block.type !== "ask") return block.type;
  const { form, options, within } = block.ask;
  return [form, within, options.map(({ isRight, text }) => [isRight, form === "number" && text])];
}

/** The first step, from 1, where two lessons differ in more than their words. */
export function firstMismatch(lesson: Lesson, translation: Lesson): number | undefined {
  const frames = ({ steps }: Lesson, at: number): string =>
    JSON.stringify(steps[at]?.blocks.map(frameOf));
  for (let at = 0; at < Math.max(lesson.steps.length, translation.steps.length); at++) {
    if (frames(lesson, at) !== frames(translation, at)) return at + 1;
  }
  return undefined;
}

/** Each piece of a lesson's words with its translation, or nothing if the two do not match. */
export function pairsOf(lesson: Lesson, translation: Lesson): Map<string, string> {
  if (firstMismatch(lesson, translation)) return new Map();
  const pieces = ({ title, steps }: Lesson): string[] =>
    [title, ...steps.flatMap(({ blocks }) => blocks.map(wordingOf))]
      .filter((piece) => piece !== undefined)
      .map((piece) => MARK + JSON.stringify(piece));
  const theirs = pieces(translation);
  return new Map(pieces(lesson).map((piece, at) => [piece, theirs[at]!]));
}

/** The lesson with each piece that `lookUp` finds among such pairs in its other words. */
export function translated(lesson: Lesson, lookUp: (piece: string) => unknown): Lesson {
  function reworded<Piece>(piece: Piece): Piece {
    const found = lookUp(MARK + JSON.stringify(piece));
    const isFound = typeof found === "string" && found.startsWith(MARK);
    return isFound ? JSON.parse(found.slice(MARK.length)) : piece;
  }
  function inBlock(block: Block): Block {
    if (block.type === "ask") return { ...block, ask: reworded(block.ask) };
    return "text" in block ? { ...block, text: reworded(block.text) } : block;
  }
  const steps = lesson.steps.map((step) => ({ ...step, blocks: step.blocks.map(inBlock) }));
  return { ...lesson, title: reworded(lesson.title), steps };
}
