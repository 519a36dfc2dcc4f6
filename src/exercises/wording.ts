import { msg, type Words } from "#words/message.ts";

/** Whole clauses in a row, with punctuation between them. */
export function clauses(parts: readonly Words[], between: string): Words {
  return parts.reduce((first, next) => msg("{first}{between}{next}", { first, between, next }));
}

/** Whole sentences in a row, leaving out those that do not apply. */
export function sentences(...parts: (Words | false | undefined)[]): Words {
  return clauses(parts.filter(Boolean) as Words[], " ");
}

/** "1, 2 or 3". */
export function eitherOf(items: readonly string[]): Words {
  const [others, last] = [items.slice(0, -1).join(", "), items.at(-1)!];
  return others ? msg("{others} or {last}", { others, last }) : last;
}

/** "3 + 1 = 4", or just "3". */
export function writeSum(terms: readonly number[]): string {
  const total = terms.reduce((a, b) => a + b);
  return terms.length > 1 ? `${terms.join(" + ")} = ${total}` : String(total);
}
