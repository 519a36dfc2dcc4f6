import type { Catalogue } from "#runtime/by-folder.ts";
import type { Definition } from "#runtime/definition.ts";

/** Filled in by src/build/bundle.ts. A glob's keys would bring every figure's whole path. */
declare const FIGURE_NAMES: readonly string[];

/** The figures, for pages that seldom show one: even their list of scripts waits until then. */
export const FIGURES_ON_DEMAND: Catalogue<Definition> = Object.fromEntries(
  FIGURE_NAMES.map((name) => [name, async () => (await import("./figures.ts")).FIGURES[name]!()]),
);
