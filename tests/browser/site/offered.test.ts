import { existsSync, globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { WIDGETS } from "#widgets/catalogue.ts";
import { TOOLS } from "../../../components/tools/catalogue.ts";
import { FIGURES } from "../../../content/figures.ts";
import { resultFields } from "../../support/widgets.ts";

const RECORDS = globSync("tests/fixtures/stored*.json").map((path) =>
  JSON.parse(readFileSync(path, "utf8")),
);

/** An entry of an `offered` table as a list of names. A figure's entry is just its attributes. */
function namesIn(name: string, entry: any): string[] {
  const { attributes = [], results = [] } = Array.isArray(entry) ? { attributes: entry } : entry;
  const own = name.replace(/^figure-/, "");
  return [
    own,
    ...attributes.map((attribute) => `${own} attribute ${attribute}`),
    ...results.map((field) => `${own} result ${field}`),
  ];
}

const recorded = RECORDS.flatMap((record) =>
  Object.entries(record.offered ?? {}).flatMap(([name, entry]) => namesIn(name, entry)),
);
const offered: string[] = [];
for (const [name, load] of Object.entries({ ...FIGURES, ...TOOLS, ...WIDGETS })) {
  const attributes = Object.keys((await load()).attributes);
  offered.push(
    ...namesIn(name, { attributes, results: WIDGETS[name] && (await resultFields(name)) }),
  );
}

it("still offers every name on record", () => {
  expect(recorded.filter((name) => !offered.includes(name))).toEqual([]);
});

it("has every name that it offers on record", () => {
  expect(offered.filter((name) => !recorded.includes(name))).toEqual([]);
});

it("has every route on record", () => {
  const routes = RECORDS.flatMap((record) => record.routes ?? []);
  expect(routes.filter((route) => !existsSync(`dist/${route}index.html`))).toEqual([]);
});

it("has a page for every figure, and none for a tool", () => {
  const hasPage = (name: string) => existsSync(`dist/embed/figure-${name}/index.html`);
  expect(Object.keys({ ...FIGURES, ...TOOLS }).filter(hasPage)).toEqual(Object.keys(FIGURES));
});
