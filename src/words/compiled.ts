import type { Pattern } from "./compile.ts";

/** Stands in for compile.ts in browsers, whose messages the build has already parsed. */
export function compile(source: string): Pattern {
  return source;
}
