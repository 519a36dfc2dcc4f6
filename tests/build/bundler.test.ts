import { resolve } from "node:path";
import { parse } from "postcss";
import { expect, it } from "vitest";
import { groupsOf } from "../../src/build/chunk-groups.ts";
import { tooNewInScript, tooNewInStyles } from "../../src/build/floor-check.ts";
import { messagesIn } from "../../src/build/messages.ts";

it("finds what the oldest browsers lack, and nothing that they have", () => {
  const css =
    "a:has(b):is(c){anchor-name:--a;color:color-mix(in srgb,red,red)}@scope (a){b{gap:0}}";
  expect(tooNewInStyles(parse(css))).toEqual([":has", "anchor-name", "@scope"]);
  const code =
    "Promise.withResolvers(a.toSorted());Object.hasOwn(a);s.union(t);m.keys().map(f);new Highlight()";
  expect(tooNewInScript(code)).toEqual([
    "Promise.withResolvers",
    "Highlight",
    "union",
    ".keys().map",
  ]);
});

it("stops at a grouping rule that matches nothing", () => {
  const lone = resolve("src/elsewhere.ts");
  expect(() => groupsOf([lone], () => [], [lone])).toThrow(/Nothing in .* is left/);
});

it("takes only whole, well-formed messages", () => {
  const find = (code: string) =>
    messagesIn("view.ts", `import { t } from "#words/message.ts";\n${code}`);
  expect(find('t("Tile {n}", { n })')).toMatchObject([{ english: "Tile {n}" }]);
  expect(() => find('t("Tile " + n)')).toThrow("view.ts:2");
  expect(() => find('t("Tile {n")')).toThrow("not ICU");
});
