import { expect, test } from "vitest";
import { Timeline } from "#ui/play/timeline.ts";

test("goes back and forward, and a new change drops what was undone", () => {
  const timeline = new Timeline<string>();
  timeline.leave("a");
  timeline.leave("b");
  expect([timeline.undo("c"), timeline.undo("b"), timeline.canUndo]).toEqual(["b", "a", false]);
  expect(timeline.redo("a")).toBe("b");
  timeline.leave("b");
  expect([timeline.canRedo, timeline.undo("d")]).toEqual([false, "b"]);
});

test("undoes a run as one, but never across an undo", () => {
  const [timeline, run] = [new Timeline<string>(), {}];
  for (const text of ["", "1", "12"]) timeline.leave(text, run);
  expect([timeline.undo("123"), timeline.canUndo]).toEqual(["", false]);
  timeline.leave("", run);
  expect(timeline.undo("4")).toBe("");
});

test("can redo a step back that it did not remember", () => {
  const timeline = new Timeline<string>();
  expect([timeline.undo("ud"), timeline.redo("u")]).toEqual([undefined, "ud"]);
});
