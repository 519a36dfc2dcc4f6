import { type Box, CAPACITY, type Colour, type Move, obstacleTo } from "#maths/jushbox/box.ts";
import { type Message, msg } from "#words/message.ts";

const OBSTACLES = {
  "no-stack": msg("There is no stack {stack}."),
  empty: msg("Stack {stack} is empty."),
  same: msg("A piece must leave stack {stack} for a different stack."),
  apart: msg("Stacks {from} and {stack} are not side by side."),
  full: msg("Stack {stack} is full: it holds {capacity, plural, one {# piece} other {# pieces}}."),
};

/** Why a move is against the rules, or nothing if it is legal. */
export function whyIllegal(box: Box, move: Move): Message | undefined {
  const obstacle = obstacleTo(box, move);
  if (!obstacle) return undefined;
  const values = { stack: obstacle.stack + 1, from: move.from + 1, capacity: CAPACITY };
  return { ...OBSTACLES[obstacle.code], values };
}

/** A colour standing alone, as in a label or a list. In a sentence, select on its letter. */
export function colourName(colour: Colour): Message {
  return msg("{colour, select, Y {yellow} R {red} other {blue}}", { colour });
}
