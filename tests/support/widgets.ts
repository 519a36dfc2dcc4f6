import { readdirSync } from "node:fs";
import type { WidgetDefinition } from "#runtime/definition.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import { REFERENCES } from "#widgets/references.ts";
import { filesIn } from "../../src/build/files.ts";

export const DEFINITIONS: [string, WidgetDefinition][] = await Promise.all(
  Object.entries(WIDGETS).map(async ([name, load]) => [name, await load()] as any),
);
export const resultFields = async (name: string) =>
  Object.keys((await REFERENCES[name]!()).results);
export const NAMES = DEFINITIONS.map(([name]) => name);

/** The route of every built page. */
export const ROUTES = filesIn("dist")
  .filter((path) => path.endsWith("index.html"))
  .map((path) => path.slice(0, -"index.html".length));

export const CHAPTERS = readdirSync("content/chapters").map((folder) => `${folder}/`);
