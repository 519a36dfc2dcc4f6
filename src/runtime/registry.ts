import type { Definition } from "./definition.ts";

const enrolled = new Map<string, () => Promise<Definition>>();

export function enrol(name: string, load: () => Promise<Definition>): void {
  enrolled.set(name, load);
}

/** Fetches the definition of a widget, or of `figure-NAME`, wherever embed.js has run. */
export function definitionOf(name: string): Promise<Definition> | undefined {
  return enrolled.get(name)?.();
}
