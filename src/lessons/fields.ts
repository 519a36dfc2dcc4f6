import { quote } from "#words/quote.ts";
import { faultAt, type Fault } from "./faults.ts";

export interface Field {
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** The last line that continues it. */
  readonly end: number;
}

const NAME = /^[a-z][\w-]*(?: [a-z]+)?$/;

function depthOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function splitField(text: string): [name: string, value: string] | undefined {
  const colon = text.search(/[:：]/);
  const name = text.slice(0, colon).normalize("NFKC").trim().toLowerCase();
  if (colon < 0 || !NAME.test(name)) return undefined;
  return [name.replace(/[ _]/g, "-"), text.slice(colon + 1).trim()];
}

/** Reads lines of `name: value`. `first` is the number of the body's first line. */
export function readFields(body: string, first: number = 1): { fields: Field[]; faults: Fault[] } {
  const fields: { name: string; value: string; line: number; end: number }[] = [];
  const faults: Fault[] = [];
  let margin = Infinity;
  body.split("\n").forEach((raw, index) => {
    const [text, line, last] = [raw.replace(/\p{Zs}/gu, " ").trim(), first + index, fields.at(-1)];
    if (text === "") return;
    if (last && depthOf(raw) > margin) {
      last.value += last.value ? "\n".repeat(Math.min(2, line - last.end)) + text : text;
      last.end = line;
      return;
    }
    const [name, value = ""] = splitField(text) ?? [];
    if (!name) return void faults.push(faultAt(line, "not-a-field", { text: quote(text) }));
    margin = depthOf(raw);
    fields.push({ name, value, line, end: line });
  });
  return { fields, faults };
}

export function writeFields(entries: readonly (readonly [name: string, value: string])[]): string {
  return entries
    .map(([name, value]) => `${name}: ${value.trim().replace(/\r?\n/g, "\n  ")}`.trimEnd())
    .join("\n");
}

/** Sets one field, or with no value removes it. Every other line stays as it was. */
export function withField(body: string, name: string, value: string | undefined): string {
  const lines = body === "" ? [] : body.split("\n");
  const old = readFields(body, 0).fields.find((field) => field.name === name);
  const margin = /^[^\S\n]*(?=\S)/m.exec(body)?.[0] ?? "";
  const written = value === undefined ? [] : writeFields([[name, value]]).split("\n");
  const fresh = written.map((line) => margin + line);
  lines.splice(old?.line ?? lines.length, old ? old.end - old.line + 1 : 0, ...fresh);
  return lines.join("\n");
}

/** Faults for fields that are not among `names`, or that are repeated and not `repeatable`. */
export function checkFields(
  fields: readonly Field[],
  names: readonly string[] | undefined,
  repeatable: readonly string[] = [],
): Fault[] {
  const seen = new Set<string>();
  return fields.flatMap(({ name, line }) => {
    if (names && !names.includes(name)) {
      return faultAt(line, "unknown-field", { name: quote(name), names });
    }
    const isRepeat = seen.has(name) && !repeatable.includes(name);
    seen.add(name);
    return isRepeat ? faultAt(line, "field-twice", { name: quote(name) }) : [];
  });
}

export function valuesOf(fields: readonly Field[]): Record<string, string> {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}
