import { COMMON_ATTRIBUTES } from "./common-attributes.ts";
import type { Definition, Patch, State } from "./definition.ts";

export const ELEMENT_PREFIX = "oddswap-";
export const FIGURE_PREFIX = "figure-";

export function attributeNames(definition: Definition): string[] {
  return Object.keys({ ...definition.attributes, ...COMMON_ATTRIBUTES });
}

export function filterState(state: State, keep: (name: string) => unknown): State {
  const kept: Record<string, string> = {};
  for (const name in state) if (keep(name)) kept[name] = state[name]!;
  return kept;
}

export function patched(state: State, patch: Patch, definition: Definition): State {
  const next: Record<string, string> = { ...state };
  for (const [name, value] of Object.entries(patch)) {
    const rival = definition.attributes[name]?.replaces;
    if (rival && value !== undefined) delete next[rival];
    if (value === undefined) delete next[name];
    else next[name] = String(value);
  }
  return next;
}
