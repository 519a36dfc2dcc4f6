import { range } from "#maths/lists.ts";
import { cleanText } from "#readers/text/clean.ts";
import { faults } from "#readers/text/input-error.ts";
import { readInteger } from "#readers/text/scalars.ts";
import { msg } from "#words/message.ts";
import type { OwnProblem } from "../kind.ts";
import type { TableProblem } from "./problems.ts";

/** Pieces, stacks and capacity, in the order that bare numbers are taken. */
const LABELS = [/^(p|pieces?)$/, /^(s|stacks?)$/, /^(c|cap|capacity)$/];
const FILLER = /^(n|in|into|of|with|and|each|identical)$/;

const fault = faults({
  "not-a-table": msg("Give the pieces, the stacks and their capacity, such as “p=6, s=4, c=3”."),
  "pieces-overflow": msg(
    "Those stacks hold only {room} pieces, so there is no way to put {pieces} into them.",
  ),
});

function numbersIn(text: string): string[] {
  const words =
    cleanText(text)
      .toLowerCase()
      .replace(/\.\s*$/, "")
      .match(/-?\d+(\.\d+)?|\p{L}+|[^\s,;:=/()[\]]/gu) ?? [];
  const tokens = words.filter((word) => !FILLER.test(word));
  const numbers = tokens.flatMap((token, at) => (/\d/.test(token) ? [at] : []));
  const labels = tokens.flatMap((token, at) =>
    /\d/.test(token) ? [] : [{ at, role: LABELS.findIndex((label) => label.test(token)) }],
  );
  // With every label the order is free. With fewer, each must stand by the number in its usual place.
  const roles = labels.length === 3 ? labels.map(({ role }) => role) : [0, 1, 2];
  const places = LABELS.map((_, role) => numbers[roles.indexOf(role)] ?? NaN);
  const isClear = labels.every(({ at, role }) => Math.abs(places[role]! - at) === 1);
  if (numbers.length !== 3 || !isClear || places.includes(NaN)) throw fault("not-a-table");
  return places.map((at) => tokens[at]!);
}

/** One gap, beside the entries that add up to it. */
export function readTable({ problem }: OwnProblem): TableProblem {
  const [p, s, c] = numbersIn(problem) as [string, string, string];
  const stacks = readInteger(s, msg("The number of stacks"), 2, 12);
  const capacity = readInteger(c, msg("The capacity"), 1, 9);
  const pieces = readInteger(p, msg("The number of pieces"), 1, Number.MAX_SAFE_INTEGER);
  if (pieces > stacks * capacity)
    throw fault("pieces-overflow", { room: stacks * capacity, pieces });
  const top = Math.max(0, pieces - capacity - 2);
  return {
    capacity,
    pieces: range(pieces - top + 1, top),
    stacks: [stacks - 1, stacks],
    gaps: [{ pieces, stacks }],
  };
}
