import type { Definition } from "#runtime/definition.ts";
import { defineElement } from "#runtime/element.ts";
import type { Catalogue } from "#runtime/by-folder.ts";

export function register(catalogue: Catalogue<Definition>, prefix: string = ""): void {
  for (const [name, load] of Object.entries(catalogue)) {
    defineElement(prefix + name, async () => {
      const [definition, { draw }] = await Promise.all([load(), import("./draw.ts")]);
      return { definition, draw };
    });
  }
}
