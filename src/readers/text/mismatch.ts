import { msg, type Message } from "#words/message.ts";

/** How an item is written. The blank of a board has words of its own. */
type Namer = (value: number) => string;
export const THE_BLANK = "blank";

function surplus(item: string, count: number, belongs: boolean): Message {
  if (!belongs) {
    return msg("{item, select, blank {the blank does not belong} other {{item} does not belong}}", {
      item,
    });
  }
  return msg(
    "{item, select, blank {the blank} other {{item}}} appears {count, plural, =2 {twice} other {# times}}",
    { item, count },
  );
}

function shortfall(names: readonly string[]): Message {
  const count = names.length;
  if (count === 1 && names[0] === THE_BLANK) return msg("the blank is missing");
  const items = names.slice(0, count > 4 ? 3 : 4).map((name) => (name === THE_BLANK ? "0" : name));
  return count > 4
    ? msg("{items} and {more, number} more are missing", {
        items: items.join(", "),
        more: count - 3,
      })
    : msg("{count, plural, one {{items} is missing} other {{items} are missing}}", {
        items,
        count,
      });
}

/**
 * A clause that says how a list fails to hold each expected number once, if it does fail:
 * "10 appears twice and 11 is missing". `placeOf` names where a repeat or a stranger stands.
 */
export function mismatchOf(
  values: readonly number[],
  expected: readonly number[],
  placeOf: (index: number) => Message,
  nameOf: Namer,
): Message | undefined {
  const unseen = new Set(expected);
  const index = values.map((value) => unseen.delete(value)).indexOf(false);
  const missing = unseen.size > 0 ? shortfall([...unseen].map(nameOf)) : undefined;
  const value = values[index];
  if (value === undefined) return missing;
  const count = values.filter((other) => other === value).length;
  const wrong = surplus(nameOf(value), count, expected.includes(value));
  const place = placeOf(index);
  return missing
    ? msg("{wrong} and {missing} (see {place})", { wrong, missing, place })
    : msg("{wrong} (see {place})", { wrong, place });
}
