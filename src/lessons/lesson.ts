import { readChoice, readInteger } from "#readers/text/scalars.ts";
import { msg } from "#words/message.ts";
import { countOf, faultIn, readBlock, type Block, type QuestionBlock } from "./blocks.ts";
import { doubtsIn } from "./doubts.ts";
import { faultAt, refusal, type Fault } from "./faults.ts";
import { headerFields, strayMode } from "./header.ts";
import { contentId, isId, newWorkId, withKeysApart } from "./identity.ts";
import { readLang } from "./language.ts";
import { LIMITS, readOutline, type PlacedOutline } from "./outline.ts";
import { problemOf, wordingOf } from "./problem.ts";
import { readSendTo } from "./send-to.ts";
import { unpackSource } from "./source.ts";

const MODES = ["practice", "homework"] as const;
const COPIES = ["teacher", "pupils"];
const FLAGS = ["true", "false"];
/** Of the format. */
export const VERSION = 2;

export interface Header {
  /** What its `id` line says, if it has one. */
  readonly statedId?: string;
  /** What it asked when that id was written, as `contentId` gives it. */
  readonly fingerprint?: string;
  /** What its prose posed before a correction changed that. See problem.ts. */
  readonly poses?: string;
  /** What version 1 knew it by, before a correction changed that. */
  readonly storedAs?: string;
  /** From 1. Each correction raises it. */
  readonly revision: number;
  /** Whether it says that it is the pupils' copy of a homework, which has no deck and no key page. */
  readonly isForPupils: boolean;
  /** Whether this copy opens a homework's marking to those who have handed it in. */
  readonly isGivenBack: boolean;
  readonly title: string;
  readonly mode: (typeof MODES)[number];
  readonly summary: string;
  /** Its place in a series. */
  readonly number?: number;
  /** The language that it is written in. */
  readonly lang?: string;
  /** Where hand-ins go. See send-to.ts. */
  readonly sendTo?: string;
}

export interface Step {
  /** Its place among the outline's steps, which may include empty ones. */
  readonly place: number;
  readonly blocks: readonly Block[];
}

export interface Lesson extends Header {
  /** The stated one if that is believed, or else one from its content. Work with another id is other work. */
  readonly id: string;
  /** The work that its header names, if it has changed since and nobody has called that a correction. */
  readonly editedFrom?: string;
  /** What its prose poses. Work with this id and another problem counts only if somebody says so. */
  readonly problem: string;
  /** A digest of all its prose. */
  readonly wording: string;
  /** False for the pupils' copy of a homework whose own questions need a key to be marked. */
  readonly hasKey: boolean;
  /** Each has something for a pupil to see. */
  readonly steps: readonly Step[];
  /** All that can be found without loading a widget or a kind of exercise, in order. */
  readonly faults: readonly Fault[];
  /** Words on show that may be meant for the teacher alone. It plays, but cannot be given out. */
  readonly doubts: readonly Fault[];
}

function readId(text: string): string {
  const id = text.toLowerCase();
  if (!isId(id)) throw refusal("bad-id");
  return id;
}

function readHeader(outline: PlacedOutline): [Header, Fault[]] {
  const { fields, faults: strays } = headerFields(outline);
  const faults = [...outline.headerFaults, ...strays];

  function read<Value>(name: string, reader: (text: string) => Value): Value | undefined {
    const field = fields.find((own) => own.name === name);
    try {
      return field?.value ? reader(field.value) : undefined;
    } catch (error) {
      faults.push(faultIn({ line: field!.line, fields: [] }, error));
      return undefined;
    }
  }

  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const version = read("oddswap", (text) => readInteger(text, msg("The version"), 1, 1e6));
  if (version && version > VERSION) {
    const { line } = fields.find(({ name }) => name === "oddswap")!;
    faults.push(faultAt(line, "later-version", { version }));
  }
  const header = {
    statedId: read("id", readId),
    fingerprint: read("fingerprint", oneLine),
    poses: read("poses", oneLine),
    storedAs: read("stored-as", oneLine),
    revision: read("revision", (text) => readInteger(text, msg("The revision"), 1, 1e10)) ?? 1,
    isForPupils: read("copy", (text) => readChoice(text, "“copy”", COPIES)) === "pupils",
    isGivenBack: read("given-back", (text) => readChoice(text, "“given-back”", FLAGS)) === "true",
    title: read("title", oneLine) ?? "",
    mode: read("mode", (text) => readChoice(text, "“mode”", MODES)) ?? "practice",
    summary: read("summary", oneLine) ?? "",
    number: read("number", (text) => readInteger(text, msg("The number"), 0, 1e6)),
    lang: read("lang", (text) => readLang(text, version ?? VERSION)),
    sendTo: read("send-to", readSendTo),
  };
  if (header.mode !== "homework" && !faults[0]) faults.push(...strayMode(outline));
  return [header, faults.sort((a, b) => a.line - b.line).slice(0, 5)];
}

/** Notes with a step to themselves join a neighbour, so that teacher and pupils count alike. */
function gather(all: readonly Block[][]): Step[] {
  const steps: { place: number; blocks: Block[] }[] = [];
  let waiting: Block[] = [];
  all.forEach((blocks, place) => {
    waiting = [...waiting, ...blocks];
    if (blocks.every(({ type }) => type === "notes")) return;
    steps.push({ place, blocks: waiting });
    waiting = [];
  });
  const last = steps.at(-1);
  if (last) last.blocks = [...last.blocks, ...waiting];
  return steps;
}

/** Only homework can do without its key. */
function withKeyChecked(block: Block, { mode }: Header): Block {
  if (block.type !== "ask" || block.ask.hasKey || mode === "homework") return block;
  return { type: "fault", ...faultAt(block.line, "no-key") };
}

/**
 * A file that is rewritten for another week keeps its header. So an id is believed only beside a
 * fingerprint of these very questions, or if it is that fingerprint.
 */
function identityOf(header: Header, steps: readonly Step[]): Partial<Lesson> & { id: string } {
  const content = contentId(header.title, steps);
  const { statedId, fingerprint } = header;
  if (!statedId || (fingerprint ?? statedId) === content) return { id: statedId ?? content };
  const other = { id: newWorkId(statedId, fingerprint ?? "", content), isGivenBack: false };
  return fingerprint ? { ...other, revision: 1, editedFrom: statedId } : other;
}

/** Reads a lesson's text, or its packed form. Throws only past a limit or for a broken link. */
export function readLesson(source: string): Lesson {
  const outline = readOutline(unpackSource(source));
  const [header, headerFaults] = readHeader(outline);
  const all = outline.steps.map((parts) =>
    parts
      .flatMap((part) => readBlock(part, header.lang))
      .map((block) => withKeyChecked(block, header)),
  );
  const steps = gather(withKeysApart(all));
  if (steps.length > LIMITS.steps) throw refusal("too-many-steps", { limit: LIMITS.steps });
  const stands = headerFaults.map((fault): Block => ({ type: "fault", ...fault }));
  if (stands.length > 0) {
    steps[0] = { place: 0, ...steps[0], blocks: [...stands, ...(steps[0]?.blocks ?? [])] };
  }
  const faults = blocksOf({ steps }).filter((block) => block.type === "fault");
  const doubts = doubtsIn(outline);
  const hasKey = blocksOf({ steps }).every((block) => block.type !== "ask" || block.ask.hasKey);
  const prose = { problem: problemOf(steps, header.poses), wording: wordingOf(steps) };
  const lesson = {
    ...header,
    ...identityOf(header, steps),
    ...prose,
    hasKey,
    steps,
    faults,
    doubts,
  };
  if (countQuestions(lesson) > LIMITS.questions) {
    throw refusal("too-many-questions", { limit: LIMITS.questions });
  }
  return lesson;
}

export function blocksOf({ steps }: Pick<Lesson, "steps">): Block[] {
  return steps.flatMap(({ blocks }) => blocks);
}

export function questionBlocks(lesson: Lesson): QuestionBlock[] {
  return blocksOf(lesson).filter((block) => block.type === "exercise" || block.type === "ask");
}

export function countQuestions(lesson: Lesson): number {
  return questionBlocks(lesson).reduce((sum, block) => sum + countOf(block), 0);
}

/** Whether its questions depend on who the pupil is. */
export function hasOwnSet(lesson: Lesson): boolean {
  return questionBlocks(lesson).some((block) => block.type === "exercise" && block.set.isOwn);
}
