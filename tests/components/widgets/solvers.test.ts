import { expect, test } from "vitest";
import { AttributeReader } from "#runtime/attributes.ts";
import jushbox from "#widgets/jushbox-solver/definition.ts";
import sliding from "#widgets/solver/definition.ts";

const stepOf = (widget: any, state: Record<string, string>) =>
  widget.read(new AttributeReader({ ...state, step: "1" }, widget.attributes)).step;

test.each([
  ["rr", 1],
  ["rlrr", 1],
  ["r", 0],
  ["dd", 0],
  ["r?", 0],
])("the sliding solver, playing %s, is at step %i", (playing, step) => {
  expect(stepOf(sliding, { board: "1 2 3 / 0 4 5", playing })).toBe(step);
});

test.each([
  ["12 23", 1],
  ["12", 0],
  ["13", 0],
])("the Jushbox solver, playing %s, is at step %i", (playing, step) => {
  expect(stepOf(jushbox, { start: "R - -", goal: "- - R", playing })).toBe(step);
});
