import { parseFrontmatter } from "@astrojs/markdown-remark";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readLesson } from "#lessons/lesson.ts";
import { firstMismatch } from "#lessons/translation.ts";
import { proseFiles, type ProseFile } from "../../src/locales/translated-prose.ts";

export interface ProseFault {
  readonly path: string;
  readonly kind: "missing" | "outdated" | "broken";
  readonly reason: string;
}

const read = (path: string): string => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const hashOf = (path: string): string =>
  createHash("sha256").update(read(path)).digest("hex").slice(0, 8);
const recordPath = (tag: string): string => `locales/${tag}.json`;

/** For each translated file, the hash of the English that it was made from. */
function recordOf(tag: string): Record<string, string> {
  return existsSync(recordPath(tag)) ? JSON.parse(read(recordPath(tag))) : {};
}

export function markAsDone(tag: string, { path, english }: ProseFile): void {
  const entries = Object.entries({ ...recordOf(tag), [path]: hashOf(english) }).sort();
  writeFileSync(recordPath(tag), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

/** The title and summary at the top of each chapter and page, which are translated as messages. */
export function titles(): [english: string, path: string][] {
  return proseFiles("")
    .filter(({ english }) => english.endsWith(".mdx"))
    .flatMap(({ english }) => {
      const { title, summary } = parseFrontmatter(read(english)).frontmatter;
      return [
        [title, english],
        [summary, english],
      ];
    });
}

/** What links and saved states rely on: levels of headings, figures, predictions and their guesses. */
const LANDMARKS =
  /^#+(?= )|<(?:Widget|Figure|Tool|Predict|Optional|Guess)\b|\b(?:id|name)="[\w-]+"/gm;
const TERMS = /^[^\s#][^:\n]*(?=:)/gm;

/** How a translation differs from its English in more than words, if it does. */
export function mismatchIn(path: string, english: string, translation: string): string | undefined {
  const found = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
  if (path.endsWith(".yaml")) {
    const lost = found(english, TERMS).find((term) => !found(translation, TERMS).includes(term));
    return lost && `has no entry for “${lost}”`;
  }
  const step = path.endsWith(".md") && firstMismatch(readLesson(english), readLesson(translation));
  if (step) return `differs from the English in the blocks or answers of step ${step}`;
  const [wanted, given] = [found(english, LANDMARKS), found(translation, LANDMARKS)];
  const at = [...wanted, undefined].findIndex((mark, index) => mark !== given[index]);
  if (at < 0) return undefined;
  const last = wanted.slice(0, at).findLast((mark) => mark.includes("=")) ?? "the start";
  return `has ${given[at] ?? "nothing"} where the English has ${wanted[at] ?? "nothing"}, after ${last}`;
}

export function compareProse(tag: string): ProseFault[] {
  const record = recordOf(tag);
  return proseFiles(tag).flatMap(({ path, english }): ProseFault | [] => {
    if (!existsSync(path)) return { path, kind: "missing", reason: "" };
    if (record[path] !== hashOf(english)) {
      return { path, kind: "outdated", reason: `compare it with ${english}, then use --done` };
    }
    const reason = mismatchIn(path, read(english), read(path));
    return reason ? { path, kind: "broken", reason } : [];
  });
}
