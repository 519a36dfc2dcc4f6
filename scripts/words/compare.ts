import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import type { GetTextTranslation, GetTextTranslations } from "gettext-parser";
import { compile } from "../../src/words/compile.ts";

/** Each English message, with the files that it stands in. */
export type Sources = ReadonlyMap<string, ReadonlySet<string>>;
type Entries = Readonly<Record<string, GetTextTranslation>>;

export interface Fault {
  readonly kind: "missing" | "outdated" | "broken";
  readonly english: string;
  readonly reason?: string;
}

const FORM = /^(=-?\d+|zero|one|two|few|many|other)$/;

type Hole = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

function holesOf(elements: readonly MessageFormatElement[]): Hole[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const inner =
      "options" in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...holesOf("children" in element ? element.children : inner)];
  });
}

const nameOf = ({ type, value }: Hole): string => (type === TYPE.tag ? `<${value}>` : `{${value}}`);

/** How often # would be shown as it is, and not as a count. */
const hashesIn = (message: string): number => JSON.stringify(parse(message)).split("#").length - 1;

/** Why a translation cannot stand for its English, if it cannot. */
export function flawIn(tag: string, english: string, translation: string): string | undefined {
  let holes: Hole[];
  try {
    compile(translation);
    holes = holesOf(parse(translation));
  } catch (error) {
    return `cannot be formatted (${(error as Error).message})`;
  }
  if (hashesIn(translation) > 0 && hashesIn(english) === 0)
    return "has a # that is not directly inside a plural";
  const given = holesOf(parse(english));
  const stranger = holes.find((hole) => !given.map(nameOf).includes(nameOf(hole)));
  if (stranger) return `has ${nameOf(stranger)}, which the English lacks`;
  // A count that only chooses between English forms need not appear.
  const shown = given.filter(
    (hole) => hole.type !== TYPE.plural || JSON.stringify(hole).includes(`"type":${TYPE.pound}`),
  );
  const lost = shown.find((hole) => !holes.map(nameOf).includes(nameOf(hole)));
  if (lost) return `lacks ${nameOf(lost)}`;

  const rules = new Intl.PluralRules(tag);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  for (const hole of holes) {
    const uses = given.filter((own) => own.value === hole.value);
    const isCounted = hole.type === TYPE.plural || hole.type === TYPE.number;
    if (isCounted && uses.every(({ type }) => type === TYPE.select))
      return `counts ${nameOf(hole)}, which is not a number`;
    if (hole.type === TYPE.plural) {
      const odd = Object.keys(hole.options).find((key) => !FORM.test(key));
      if (odd) return `has the form “${odd}”, which no plural has`;
    }
    if (hole.type === TYPE.plural && hole.pluralType === "cardinal") {
      const isByNumber = Object.keys(hole.options).every((key) => /^(=|other)/.test(key));
      const absent = [...forms].find((form) => !hole.options[form]);
      if (absent && !isByNumber) return `lacks the form “${absent}” of ${nameOf(hole)}`;
    }
    if (hole.type !== TYPE.select) continue;
    const cases = uses.flatMap((own) => (own.type === TYPE.select ? Object.keys(own.options) : []));
    const unknown = Object.keys(hole.options).find((key) => !cases.includes(key));
    if (unknown && cases.length > 0)
      return `has the case “${unknown}”, which ${nameOf(hole)} never is`;
  }
  return undefined;
}

export function compare(tag: string, entries: Entries, sources: Sources): Fault[] {
  const faults: Fault[] = [];
  for (const english of sources.keys()) {
    const entry = entries[english];
    const reason = entry?.msgstr[0] && flawIn(tag, english, entry.msgstr[0]);
    if (!entry?.msgstr[0]) faults.push({ kind: "missing", english });
    else if (entry.comments?.flag?.includes("fuzzy")) faults.push({ kind: "outdated", english });
    else if (reason) faults.push({ kind: "broken", english, reason });
  }
  const gone = Object.keys(entries).filter((english) => english && !sources.has(english));
  return [...faults, ...gone.map((english): Fault => ({ kind: "outdated", english }))];
}

/** A catalogue of today's messages, in the source's order, with the translations that still apply. */
export function updated(tag: string, entries: Entries, sources: Sources): GetTextTranslations {
  const current = [...sources].map(([msgid, paths]): [string, GetTextTranslation] => {
    const comments = { ...entries[msgid]?.comments, reference: [...paths].join("\n") };
    return [msgid, { msgid, msgstr: entries[msgid]?.msgstr ?? [""], comments }];
  });
  return {
    charset: "utf-8",
    headers: { "Content-Type": "text/plain; charset=utf-8", Language: tag },
    translations: {
      "": { ...(entries[""] && { "": entries[""] }), ...Object.fromEntries(current) },
    },
  };
}
