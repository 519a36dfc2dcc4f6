import type { AttributeSpec } from "./definition.ts";

export const THEMES = ["auto", "light", "dark"] as const;

/** Every widget has these. They change how it is shown, never what it works out. */
export const COMMON_ATTRIBUTES: Readonly<Record<string, AttributeSpec>> = {
  theme: { choices: THEMES, default: "auto" },
  "hide-controls": { flag: true },
  "hide-answer": { flag: true },
  locked: { flag: true },
  lang: {},
};

export function isCommon(name: string): boolean {
  return Object.hasOwn(COMMON_ATTRIBUTES, name);
}
