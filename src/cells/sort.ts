import { Collection } from "./values/lists.ts";
import { isExact } from "./values/numbers.ts";
import { Perm } from "./values/permutations.ts";
import type { Value } from "./values/value.ts";

/** All that marking needs to know of a value. */
export function sortOf(value: Value): "number" | "truth" | "list" | "permutation" | "other" {
  if (isExact(value)) return "number";
  if (typeof value === "boolean") return "truth";
  return value instanceof Collection ? "list" : value instanceof Perm ? "permutation" : "other";
}
