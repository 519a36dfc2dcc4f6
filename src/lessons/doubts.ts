import { quote } from "#words/quote.ts";
import { faultAt, type Fault } from "./faults.ts";
import { readOutline, writeOutline, type Outline, type Part, type PlacedPart } from "./outline.ts";

/*
 * Words that are on show here, and that their author may have meant to hide. They stay as typed, for
 * pupils who hold them already, but the lesson is not given out until the teacher says which they are.
 */

/** Escapes, code and formulas mark nothing. */
const LITERAL =
  /\\\((?:\\[^()]|[^\\])*\\\)|\\\[(?:\\[^[\]]|[^\\])*\\\]|\\.|(`{3,9}|~{3,9})[^]*?\1|`[^`\n]*`|\$\$[^$]*\$\$|\$[^$\n]*\$(?!\d)/g;
/** What starts the speaker's notes in reveal.js, remark and Deckset. */
const SPEAKER = /^[^\S\n]*(?:notes?:|\?\?\?(?=[^\S\n]*$)|\^(?= ?\p{L}))/imu;
const FOLDED = new RegExp(
  [
    /<(?:details|summary|spoiler)\b[^<>]{0,200}>|\[(?:spoiler|details)(?:=[^\]\n]{0,99})?\]/,
    /(?::::|\{%-?|\{\{[<%]) *(?:\{ *\.)?(?:spoiler|details|dropdown|collapse)\b|\bcollapse="?true"?/,
    // Stack Exchange and Reddit, Discord, MkDocs and Obsidian.
    /^[ \t]*>!|>!(?=.{0,999}!<)|\|\|[^|\s][^|\n]{0,999}\|\|(?<!^[ \t]*\|[^|].{0,300})/,
    /^[ \t]*\?\?\?\+? \w+(?= *$| ")|\[!\w+\]-/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "im",
);

function search(pattern: RegExp, { body }: Part): RegExpExecArray | null {
  return pattern.exec(body.replace(LITERAL, (own) => own.replace(/./g, "x")));
}

function find(pattern: RegExp, code: "speaker-notes" | "folded", part: PlacedPart): Fault[] {
  const found = search(pattern, part);
  if (!found) return [];
  const line = part.line + part.body.slice(0, found.index).split("\n").length - (part.name ? 0 : 1);
  const mark = found[0].trim();
  return [faultAt(line, code, { text: quote(mark), bold: `**${mark}**` })];
}

export function doubtsIn({ steps }: Outline<PlacedPart>): Fault[] {
  return steps
    .flat()
    .flatMap((part) => [
      ...(part.doubt ? [part.doubt] : []),
      ...(part.name ? [] : find(SPEAKER, "speaker-notes", part)),
      ...(part.name === "" || part.name === "ask" ? find(FOLDED, "folded", part) : []),
    ]);
}

/** Words that a slide would keep for its speaker, and the lesson's text for each answer to that. */
export interface Aside {
  readonly words: string;
  /** How many passages have such words, this one included. */
  readonly count: number;
  forPupils(): string;
  forTeacher(isEvery?: boolean): string;
}

/** The first, unless some notes have no clear end, which writing the text out would settle. */
export function asideIn(text: string): Aside | undefined {
  const outline = readOutline(text);
  const parts = outline.steps.flat();
  const marks = new Map(
    parts.flatMap((part) => {
      const found = !part.name && search(SPEAKER, part);
      return found ? [[part, found] as const] : [];
    }),
  );
  const [first] = marks.keys();
  if (!first || parts.some(({ doubt, faults }) => doubt || faults[0])) return undefined;

  function rewritten(
    change: (body: string, mark: RegExpExecArray) => Part[],
    isEvery?: boolean,
  ): string {
    const heirs = (part: PlacedPart): Part[] =>
      marks.has(part) && (isEvery || part === first) ? change(part.body, marks.get(part)!) : [part];
    return writeOutline({ ...outline, steps: outline.steps.map((own) => own.flatMap(heirs)) });
  }

  // An escape changes nothing that pupils see.
  const escaped = (body: string, { 0: mark, index }: RegExpExecArray): Part[] => [
    {
      name: "",
      body: body.slice(0, index) + mark.replace(/.$/, "\\$&") + body.slice(index + mark.length),
    },
  ];
  const moved = (body: string, { 0: mark, index }: RegExpExecArray): Part[] => [
    { name: "", body: body.slice(0, index).trimEnd() },
    { name: "notes", body: body.slice(index + mark.length).trim() },
  ];
  return {
    words: first.body.slice(marks.get(first)!.index).trim(),
    count: marks.size,
    forPupils: () => rewritten(escaped),
    forTeacher: (isEvery) => rewritten(moved, isEvery),
  };
}
