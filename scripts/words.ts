// Compares each language with the English. See docs/translating.md.
import { po } from "gettext-parser";
import { existsSync, globSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { cataloguePath, catalogueTags, readCatalogue } from "../src/locales/catalogues.ts";
import { writeFiles } from "../src/build/files.ts";
import { messagesIn, messagesInPage } from "../src/build/messages.ts";
import { proseFiles } from "../src/locales/translated-prose.ts";
import { compare, updated, type Sources } from "./words/compare.ts";
import { compareProse, markAsDone, titles } from "./words/prose.ts";

function findMessages(): Sources {
  const sources = new Map<string, Set<string>>();
  const add = (english: string, path: string): unknown =>
    sources.set(english, (sources.get(english) ?? new Set()).add(path));
  const paths = globSync("{components,content,src}/**/*.{ts,tsx,astro}");
  for (const path of paths.map((own) => own.replaceAll("\\", "/")).sort()) {
    const code = readFileSync(path, "utf8");
    for (const { english } of messagesIn(path, code)) add(english, path);
    if (path.endsWith(".astro")) for (const english of messagesInPage(code)) add(english, path);
  }
  for (const [english, path] of titles()) add(english, path);
  return sources;
}

function done(given: string): void {
  const path = relative("", given).replaceAll("\\", "/");
  for (const tag of catalogueTags()) {
    const file = proseFiles(tag).find((own) => own.path === path);
    if (file && existsSync(path)) return markAsDone(tag, file);
  }
  console.error(`${given} is not a translated chapter, page, lesson or glossary.`);
  process.exitCode = 1;
}

function check(tag: string, sources: Sources, update?: boolean): void {
  const path = cataloguePath(tag);
  const entries = existsSync(path) ? readCatalogue(tag).translations[""]! : {};
  if (update)
    writeFiles(".", [[path, po.compile(updated(tag, entries, sources), { foldLength: 0 })]]);
  const [faults, prose] = [compare(tag, entries, sources), compareProse(tag)];
  for (const { kind, english, reason = "" } of faults) {
    console.log(`${path}: ${kind}: ${JSON.stringify(english)} ${reason}`);
  }
  for (const fault of prose)
    console.log([fault.path, fault.kind, fault.reason].filter(Boolean).join(": "));
  console.log(`${path}: ${sources.size} messages, ${faults.length} to see to.`);
  if ([...faults, ...prose].some(({ kind }) => kind === "broken")) process.exitCode = 1;
}

const options = { update: { type: "boolean" }, done: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });

if (values.done) positionals.forEach(done);
else {
  const sources = findMessages();
  for (const tag of positionals.length > 0 ? positionals : catalogueTags())
    check(tag, sources, values.update);
}
