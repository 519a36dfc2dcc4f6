import { listInWords } from "#words/format.ts";

/** The first few items in words: "4, 5, 6 and 12 more". */
export function someOf(items: readonly (string | number)[]): string {
  return listInWords(items.length > 4 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
}

/**
 * How a list fails to hold each expected number once: "10 appears twice and 11 is missing".
 * It is empty when nothing is wrong. `placeOf` adds where a repeat or a stranger stands.
 */
export function faultsOf(
  values: readonly number[],
  expected: readonly number[],
  placeOf: (index: number) => string,
  nameOf: (value: number) => string | number = String,
): string {
  const allowed = new Set(expected);
  const missing = new Set(expected);
  const wrong = values.map((value) => missing.delete(value)).indexOf(false);
  const faults: string[] = [];
  const value = values[wrong];
  if (value !== undefined) {
    const count = values.filter((other) => other === value).length;
    const times = count === 2 ? "twice" : `${count} times`;
    faults.push(`${nameOf(value)} ${allowed.has(value) ? `appears ${times}` : "does not belong"}`);
  }
  if (missing.size > 0) {
    faults.push(`${someOf([...missing].map(nameOf))} ${missing.size > 1 ? "are" : "is"} missing`);
  }
  return faults.join(" and ") + (wrong < 0 ? "" : ` (see ${placeOf(wrong)})`);
}
