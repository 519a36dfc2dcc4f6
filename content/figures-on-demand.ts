import { folderOf, type Catalogue } from "#runtime/by-folder.ts";
import type { Definition } from "#runtime/definition.ts";

// Asked for its keys alone, a glob brings no code with it.
const NAMES = Object.keys(import.meta.glob("./chapters/*/figures/*/definition.ts")).map(folderOf);

/** The figures, for pages that seldom show one: even their list of scripts waits until then. */
export const FIGURES_ON_DEMAND: Catalogue<Definition> = Object.fromEntries(
  NAMES.map((name) => [name, async () => (await import("./figures.ts")).FIGURES[name]!()]),
);
