import { byFolder } from "#runtime/by-folder.ts";
import type { Definition } from "#runtime/definition.ts";

/** The site's own applications by name. They were released under the figures' prefix. */
export const TOOLS = byFolder(
  import.meta.glob<Definition>("./*/definition.ts", { import: "default" }),
);
