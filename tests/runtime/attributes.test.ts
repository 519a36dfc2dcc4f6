import { expect, it } from "vitest";
import { AttributeReader, STEP } from "#runtime/attributes.ts";

const specs = {
  step: STEP,
  source: { ownLimit: true as const },
  count: { description: "", default: "7" },
  lit: { description: "", flag: true as const },
};
const reader = (state) => new AttributeReader(state, specs);

it("takes the default for absent or empty text", () => {
  const counts = [{}, { count: " " }, { count: "３" }].map((state) =>
    reader(state).integer("count", "It", 0, 9),
  );
  expect(counts).toEqual([7, 7, 3]);
});

it("ties a fault to its attribute", () => {
  expect(() => reader({ count: "ten" }).integer("count", "The count", 0, 9)).toThrow(
    expect.objectContaining({ attribute: "count", message: expect.stringContaining("“ten”") }),
  );
});

it("refuses over-long text before any reader sees it, even if it is all spaces", () => {
  expect(() => reader({ count: " ".repeat(100_001) }).optional("count", String)).toThrow("100,000");
});

it("lets an attribute keep a limit of its own", () => {
  expect(reader({ source: "x".repeat(100_001) }).read("source", String)).toHaveLength(100_001);
});

it("takes a step past the end for the last, and tells an absent one from 0", () => {
  expect([{}, { step: "2" }, { step: "999" }].map((state) => reader(state).step(5))).toEqual([
    0, 2, 5,
  ]);
  expect([{}, { step: "0" }].map((state) => reader(state).optionalStep())).toEqual([undefined, 0]);
  expect(() => reader({ step: "-1" }).step()).toThrow(
    expect.objectContaining({ attribute: "step" }),
  );
});

it("reads flags as HTML and as links write them", () => {
  const texts = [undefined, "", "lit", "true", "1", "False", "0"];
  expect(texts.map((lit) => reader({ lit }).flag("lit"))).toEqual([
    false,
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(() => reader({ lit: "maybe" }).flag("lit")).toThrow("maybe");
});
