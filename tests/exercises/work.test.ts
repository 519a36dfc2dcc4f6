import { globSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { tapped } from "#exercises/brackets.ts";
import { MISTAKES } from "#exercises/mistakes.ts";
import { act, isWork, markWork, UNTRIED, type Mode } from "#exercises/work.ts";
import { AttributeReader } from "#runtime/attributes.ts";
import { loadQuestions } from "./sample.ts";

const [question] = await loadQuestions({ kind: "cycles", problem: "2 3 1 / 4 5 0" });
const TEXTS = { right: "(3 2 1)", backwards: "(1 2 3)", wrong: "(1 2)", unread: "(1" };

function after(events: string[], mode?: Mode) {
  return events.reduce((work, event) => {
    if (!TEXTS[event]) return act(question, work, { type: event as "hint" }, mode);
    const typed = act(question, work, { type: "type", answers: { cycles: TEXTS[event] } }, mode);
    return act(question, typed, { type: "check" }, mode);
  }, UNTRIED);
}

it.each([
  [["hint", "right"], "first"],
  [["unread", "right"], "first"],
  [["wrong", "right"], "later"],
  [["right", "wrong", "show"], "first"],
  [["wrong", "show", "right", "show"], "shown"],
  [["wrong"], "wrong"],
  [["hint", "unread"], undefined],
])("scores %j as %s", (events, outcome) => {
  expect(markWork(question, after(events)).outcome).toBe(outcome);
});

it("keeps every try in order, and names only the mistakes made before it was settled", () => {
  const work = after([
    "wrong",
    "wrong",
    "backwards",
    "hint",
    "right",
    "show",
    "backwards",
    "unread",
  ]);
  expect(JSON.parse(JSON.stringify(work))).toEqual({
    tries: [["(1 2)"], ["(1 2 3)"], ["(3 2 1)"], ["(1 2 3)"]],
    hints: 1,
    shown: 3,
    typed: { cycles: "(1" },
  });
  expect(markWork(question, work).slips).toEqual([{ mistake: "backwards", at: 1 }]);
  expect([work, null, { tries: [[1]], hints: 0 }, { tries: [], hints: -1 }].map(isWork)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

it("shows no solution in homework, and changes nothing once it is handed in", () => {
  expect(after(["hint", "show"], "homework")).toEqual({ tries: [], hints: 1 });
  expect(after(["hint", "right", "show"], "handed-in")).toBe(UNTRIED);
});

it("writes brackets from taps, and takes a tap back", () => {
  const write = (...tiles: number[]) => tiles.reduce(tapped, "");
  expect([write(3, 5, 0, 3, 1, 2), write(3, 5, 7, 7), write(3, 3)]).toEqual([
    "(3 5 0)(1 2",
    "(3 5",
    "",
  ]);
});

it("has for every mistake a figure or widget that accepts its attributes", async () => {
  for (const { name, attributes } of new Set(Object.values(MISTAKES).map(({ remedy }) => remedy))) {
    const folder = name.startsWith("figure-")
      ? `content/chapters/*/figures/${name.slice(7)}`
      : `components/widgets/${name}`;
    const { default: definition } = await import(resolve(globSync(`${folder}/definition.ts*`)[0]));
    expect(Object.keys(definition.attributes)).toEqual(
      expect.arrayContaining(Object.keys(attributes)),
    );
    definition.read(new AttributeReader(attributes, definition.attributes));
  }
});
