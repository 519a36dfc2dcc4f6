import { byFolder } from "#runtime/by-folder.ts";
import type { Definition } from "#runtime/definition.ts";

/** The chapters' figures by name. */
export const FIGURES = byFolder(
  import.meta.glob<Definition>("./chapters/*/figures/*/definition.ts", { import: "default" }),
);
