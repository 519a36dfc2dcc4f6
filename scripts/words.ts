// Compares each catalogue in locales/ with the source. See docs/translating.md.
import { po } from "gettext-parser";
import { existsSync, globSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { cataloguePath, catalogueTags, readCatalogue } from "../src/build/catalogues.ts";
import { writeFiles } from "../src/build/files.ts";
import { messagesIn } from "../src/build/messages.ts";
import { compare, updated, type Sources } from "./words/compare.ts";

function findMessages(): Sources {
  const sources = new Map<string, Set<string>>();
  const paths = globSync("{components,content,src}/**/*.{ts,tsx,astro}");
  for (const path of paths.map((own) => own.replaceAll("\\", "/")).sort()) {
    for (const { english } of messagesIn(path, readFileSync(path, "utf8"))) {
      sources.set(english, (sources.get(english) ?? new Set()).add(path));
    }
  }
  return sources;
}

const options = { update: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const sources = findMessages();

for (const tag of positionals.length > 0 ? positionals : catalogueTags()) {
  const path = cataloguePath(tag);
  const entries = existsSync(path) ? readCatalogue(tag).translations[""]! : {};
  if (values.update) {
    writeFiles(".", [[path, po.compile(updated(tag, entries, sources), { foldLength: 0 })]]);
  }
  const faults = compare(tag, entries, sources);
  for (const { kind, english, reason = "" } of faults) {
    console.log(`${path}: ${kind}: ${JSON.stringify(english)} ${reason}`);
  }
  console.log(`${path}: ${sources.size} messages, ${faults.length} to see to.`);
  if (faults.some(({ kind }) => kind === "broken")) process.exitCode = 1;
}
