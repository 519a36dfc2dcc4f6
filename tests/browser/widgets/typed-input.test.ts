import { describe, expect, it } from "vitest";
import { cyclesOf, fromCycles, writeCycles } from "#maths/permutation/permutation.ts";
import { describeInBrowser, openWidget, setAttributes, settled } from "../../support/browser.ts";
import { hasReference, reference } from "../../support/reference.ts";

/** Gives one element each set of attributes in turn, and returns its results. */
async function resultsOf(name: string, attributeSets: Record<string, string>[]) {
  const { widget } = await openWidget(name);
  const names = attributeSets.flatMap(Object.keys);
  const cleared = Object.fromEntries(names.map((attribute) => [attribute, null]));
  const results = [];
  for (const attributes of attributeSets) {
    await setAttributes(widget, { ...cleared, ...attributes });
    results.push(await settled(widget));
  }
  return results;
}

const inNormalForm = (fields: any) =>
  fields.cycles ? { ...fields, cycles: cyclesOf(fromCycles(fields.cycles)) } : fields;

describe.skipIf(!hasReference)("published cases", () => {
  describeInBrowser("through the elements", () => {
    it.each(["parity", "permutation", "stacks"])("%s reads typed input", async (name) => {
      const cases = reference("typed-input.json").cases.filter(
        (known: any) => known.widget === name,
      );
      const results = await resultsOf(
        name,
        cases.map((known: any) => known.attributes),
      );
      expect(results).not.toEqual([]);
      results.forEach((result, index) => {
        const { attributes, expect: fields, errorMentions = [] } = cases[index];
        const expected = fields
          ? { status: "ready", ...inNormalForm(fields) }
          : { status: "error" };
        expect(inNormalForm(result), JSON.stringify(attributes)).toMatchObject(expected);
        for (const word of errorMentions) expect(result.message).toContain(word);
      });
    });

    it("permutation gives each product, parity and order", async () => {
      const { cases } = reference("permutations.json");
      const results = await resultsOf(
        "permutation",
        cases.map(({ value, compose }: any) => ({ value, compose })),
      );
      expect(
        results.map(({ cycles, parity, order }) => [writeCycles(cycles), parity, order]),
      ).toEqual(cases.map(({ cycles, parity, order }: any) => [cycles, parity, String(order)]));
    });
  });
});
