import MagicString from "magic-string";
import { parseSync, Visitor, type Plugin } from "vite";
import { compile } from "../words/compile.ts";

/** The functions whose first argument is a message in English. */
const MARKERS = ["t", "msg", "rich"];
const IMPORTS_MARKER = /(message\.ts|rich\.tsx)"/;
/** These define the markers, and pass on what they are given. */
const OWN = /(words\/message\.ts|ui\/rich\.tsx)$/;

export interface Marked {
  readonly english: string;
  /** Where its literal stands in the code. */
  readonly start: number;
  readonly end: number;
}

/** Astro's files are not JavaScript. They run only in the build, so nothing is compiled in them. */
export function messagesInPage(code: string): string[] {
  const calls = new RegExp(
    String.raw`(?<![\w.])(?:${MARKERS.join("|")})\(\s*("(?:[^"\\]|\\.)*"|'[^']*')`,
    "g",
  );
  return [...code.matchAll(calls)].map(([, text]) =>
    text![0] === "'" ? text!.slice(1, -1) : JSON.parse(text!),
  );
}

export function messagesIn(path: string, code: string): Marked[] {
  if (!/\.tsx?$/.test(path) || !IMPORTS_MARKER.test(code) || OWN.test(path)) return [];
  const found: Marked[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first], start }) {
      if (callee.type !== "Identifier" || !MARKERS.includes(callee.name)) return;
      const place = `${path}:${code.slice(0, start).split("\n").length}`;
      if (first?.type !== "Literal" || typeof first.value !== "string") {
        throw new Error(`${place}: ${callee.name}() takes one quoted sentence. See docs/words.md.`);
      }
      try {
        compile(first.value);
      } catch (cause) {
        throw new Error(`${place}: “${first.value}” is not ICU MessageFormat.`, { cause });
      }
      found.push({ english: first.value, start: first.start, end: first.end });
    },
  }).visit(parseSync(path, code).program);
  return found;
}

/**
 * Parses each message where it stands, so that no page has to fetch the parser. `found` is given
 * each module's messages.
 */
export function compileMessages(found: Map<string, readonly string[]>): Plugin {
  return {
    name: "compile-messages",
    enforce: "pre",
    transform(code, id) {
      const marked = messagesIn(id, code);
      if (marked.length === 0) return undefined;
      found.set(
        id,
        marked.map(({ english }) => english),
      );
      const text = new MagicString(code);
      for (const { english, start, end } of marked) {
        text.update(start, end, JSON.stringify(compile(english)));
      }
      return { code: text.toString(), map: text.generateMap({ hires: "boundary" }).toString() };
    },
  };
}
