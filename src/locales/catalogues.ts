import { po, type GetTextTranslations } from "gettext-parser";
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { compile, type Pattern } from "../words/compile.ts";
import { keyOf } from "../words/key.ts";
import type { Language } from "../words/language.ts";

export const cataloguePath = (tag: string): string => `locales/${tag}.po`;

export function catalogueTags(): string[] {
  return globSync(cataloguePath("*"))
    .map((path) => basename(path, ".po"))
    .sort();
}

export function readCatalogue(tag: string): GetTextTranslations {
  return po.parse(readFileSync(cataloguePath(tag)));
}

/** A language's translations by their keys. Empty and fuzzy ones are left to the English. */
export function translationsOf(tag: string): Record<string, Pattern> {
  const entries = Object.values(readCatalogue(tag).translations[""] ?? {}).filter(
    ({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes("fuzzy"),
  );
  return Object.fromEntries(
    entries.map(({ msgid, msgstr }) => [keyOf(compile(msgid)), compile(msgstr[0]!)]),
  );
}

/** By the text of the catalogue, so that `npm run dev` follows an edit. */
const tables = new Map<string, Record<string, Pattern>>();

/** A whole language at once, for the build and for tests. */
export function languageOf(tag: string): Language {
  const text = readFileSync(cataloguePath(tag), "utf8");
  if (!tables.has(text)) tables.set(text, translationsOf(tag));
  const table = tables.get(text)!;
  return { locale: tag, tag, translate: (english) => table[keyOf(english)] ?? english };
}
