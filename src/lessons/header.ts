import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { frontmatter } from "micromark-extension-frontmatter";
import { quote } from "#words/quote.ts";
import { faultAt, type Fault } from "./faults.ts";
import { fenceOf, isRule } from "./fences.ts";
import { checkFields, readFields, splitField, type Field } from "./fields.ts";
import type { PlacedOutline } from "./outline.ts";

const HEADER_FIELDS = [
  "oddswap",
  "title",
  "mode",
  "summary",
  "number",
  "lang",
  "send-to",
  "id",
  "revision",
  "fingerprint",
  "poses",
  "stored-as",
  "copy",
  "given-back",
];

/** YAML's comments, the items of its lists, and names that could be none of ours. */
const YAML_LINE = /^(?:#|- |"[^"\n]+":|(?=[^:\s]*[.\u00c0-\u04ff])[\p{L}\d._-]+:(?!\S)).*/gmu;

export interface PlacedHeader {
  /** The lines between the header's two rules. */
  readonly header: string;
  readonly headerLine: number;
  readonly headerFaults: readonly Fault[];
}

const MATTERS = ["yaml", "toml"] as const;

/** The lines inside the front matter that opens at `start`, if some does. */
export function frontMatterAt(lines: readonly string[], start: number): string[] | undefined {
  const plain = lines
    .slice(start)
    .map((line) => (isRule(line) || line.trim() === "..." ? "---" : line.trim()))
    .map((line) => (line === "---" || line === "+++" ? line : ""));
  const [node] = fromMarkdown(plain.join("\n"), {
    extensions: [frontmatter([...MATTERS])],
    mdastExtensions: [frontmatterFromMarkdown([...MATTERS])],
  }).children;
  const isMatter = MATTERS.some((type) => type === node?.type);
  return isMatter ? lines.slice(start + 1, start + node!.position!.end.line - 1) : undefined;
}

const isSetting = (line: string): unknown =>
  splitField(line) ?? !(fenceOf(line) || /^\S/.test(line));

/** The header after the rule at `start`, unless that is a step, and the line that follows it. */
export function headerAt(
  lines: readonly string[],
  start: number,
  isFirst: boolean,
): [PlacedHeader, next: number] | undefined {
  const matter = frontMatterAt(lines, start);
  const isWhole = matter?.every((line) => isSetting(line) || line.match(YAML_LINE));
  // One that was left open ends where the lesson's words begin.
  const below = lines.slice(start + 1);
  const words = below.findIndex((line) => !isSetting(line));
  const open = words < 0 ? below : below.slice(0, words);
  // Below a greeting or a subject line, only the format's own name marks a header.
  const signs = isFirst ? HEADER_FIELDS : ["oddswap"];
  const names = (isWhole ? matter! : open).map((line) => splitField(line)?.[0]);
  const isOurs = signs.some((name) => names.includes(name));
  // A first step that reads “Aim: to count” has a capital, and other tools' settings have none.
  const first = matter?.find((line) => /^[^#\s]/.test(line)) ?? "";
  const isOthers =
    isFirst && /^[a-z][\w-]*:(\s|$)/.test(first) && (isWhole || !matter!.includes(""));
  if (!isOurs && !isOthers) return undefined;
  const isClosed = isWhole || !isOurs;
  const own = isClosed ? matter! : open;
  const headerFaults = isClosed ? [] : [faultAt(start + 1, "unclosed-header")];
  const header = own.join("\n").trimEnd();
  return [{ header, headerLine: start + 1, headerFaults }, start + own.length + (isClosed ? 2 : 1)];
}

const lettersOf = (name: string): string => [...new Set(name.replace("-", ""))].sort().join("");

/** Passed over, a slip in one of our names could give out a homework with its key. */
function isSlip({ name, value }: Field): boolean {
  const isJumbled = HEADER_FIELDS.some((own) => lettersOf(own) === lettersOf(name));
  return isJumbled || name === "homework" || /^homework$/i.test(value);
}

/** A lesson's own settings. Those of other tools, such as `date` and `tags`, are passed over. */
export function headerFields({
  header,
  headerLine = 0,
}: Pick<PlacedHeader, "header"> & Partial<PlacedHeader>): { fields: Field[]; faults: Fault[] } {
  const all = readFields(header.replace(YAML_LINE, ""), headerLine + 1);
  // The composer starts with our name, and writes each value as it was typed.
  const isYaml = all.fields[0]?.name !== "oddswap";
  const fields = all.fields
    .filter(({ name }) => HEADER_FIELDS.includes(name))
    .map((field) => (isYaml ? { ...field, value: unquoted(field.value) } : field));
  const slips = all.fields
    .filter((field) => !HEADER_FIELDS.includes(field.name) && isSlip(field))
    .map(({ name, line }) =>
      faultAt(line, "unknown-field", { name: quote(name), names: HEADER_FIELDS }),
    );
  return { fields, faults: [...all.faults, ...slips, ...checkFields(fields, undefined)] };
}

/** A line that asks for homework, perhaps in translation. */
const HOMEWORK = /^[ \t]*(?:mode|modo|режим): *(?:homework|tarea|deberes|домашн.*)[ \t]*$/imu;

/** For a lesson that is not homework: a line that meant it to be, and so would give out the key. */
export function strayMode({ header, headerLine, steps }: PlacedOutline): Fault[] {
  const shown = steps.filter((parts) => parts.some(({ name }) => name !== "notes"));
  const prose = shown.slice(0, 2).flatMap((parts) => parts.filter(({ name }) => name === ""));
  return [{ body: header, line: headerLine + 1 }, ...prose].flatMap(({ body, line }) => {
    const at = body.split("\n").findIndex((text) => HOMEWORK.test(text));
    return at < 0 ? [] : faultAt(line + at, "stray-mode");
  });
}

function unquoted(value: string): string {
  return value.replace(/^[|>][-+]?\n/, "").replace(/^(["'])((?:(?!\1).)*)\1$/s, "$2");
}
