import type { WidgetDefinition } from "#runtime/definition.ts";
import { byFolder } from "#runtime/by-folder.ts";

/** The public widgets by name. A folder with a definition is all it takes to be one. */
export const WIDGETS = byFolder(
  import.meta.glob<WidgetDefinition>("./*/definition.ts", { import: "default" }),
);
