import { freshSeed } from "#exercises/seed.ts";
import { range } from "#maths/lists.ts";
import type { Random } from "#maths/random.ts";
import { isOpen, marksOf, valueOf, type Option } from "./ask.ts";
import type { AskBlock, Block, QuestionBlock } from "./blocks.ts";
import { digest, plainly } from "./digest.ts";
import { readFields, withField, writeFields } from "./fields.ts";
import { contentId, contentsOf, newWorkId } from "./identity.ts";
import { blocksOf, questionBlocks, readLesson, VERSION, type Lesson } from "./lesson.ts";
import { readOutline, writeOutline, type Part } from "./outline.ts";
import { statingProblem } from "./problem.ts";

/* Text in, text out. `given` is the text as it was last given out. */

type Header = Readonly<Record<string, string | undefined>>;

function rewritten(
  text: string,
  header: Header,
  edit: (part: Part, block?: QuestionBlock) => string,
): string {
  const outline = readOutline(text);
  const blocks = new Map(questionBlocks(readLesson(text)).map((block) => [block.line, block]));
  return writeOutline({
    header: Object.entries({ oddswap: String(VERSION), ...header }).reduce(
      (lines, [name, value]) => withField(lines, name, value),
      outline.header,
    ),
    steps: outline.steps.map((parts) =>
      parts.map((part) => {
        const isQuestion = part.name === "ask" || part.name === "exercise";
        return isQuestion ? { ...part, body: edit(part, blocks.get(part.line)) } : part;
      }),
    ),
  });
}

function stating({ body }: Part, block?: QuestionBlock): string {
  return block && !block.id ? withField(body, "id", block.key) : body;
}

export function withHeader(text: string, header: Header): string {
  return rewritten(text, header, ({ body }) => body);
}

function fingerprinted(text: string): string {
  const { title, steps } = readLesson(text);
  return withHeader(text, { fingerprint: contentId(title, steps) });
}

/** The same piece of work, one revision on. Pupils' work carries over, and is marked again. */
export function asCorrection(text: string, given: string): string {
  const [lesson, before] = [readLesson(text), readLesson(given)];
  const revision = Math.max(lesson.revision, before.revision) + 1;
  const contents = contentsOf(lesson.steps);
  const stated = new Set(questionBlocks(lesson).flatMap(({ id, key }) => (id ? key : [])));
  const free = [...contentsOf(before.steps)].filter(([{ key }]) => !stated.has(key));

  // A question with no id is a new one, unless it is exactly one of the old.
  function idOf(block: QuestionBlock): string {
    const content = [...contents].find(([own]) => own.line === block.line)![1];
    const at = free.findIndex(([, own]) => own === content);
    if (at >= 0) return free.splice(at, 1)[0]![0].key;
    return block.type === "ask" ? digest(block.key, revision) : block.key;
  }

  const id = before.editedFrom ?? before.id;
  const poses = statingProblem(lesson.steps, before.problem);
  const header = { id, revision: String(revision), poses, "given-back": undefined };
  return fingerprinted(
    rewritten(text, header, ({ body }, block) =>
      block && !block.id ? withField(body, "id", idOf(block)) : body,
    ),
  );
}

export function withoutWas(body: string): string {
  const rest = withField(body, "was", undefined);
  return rest === body ? body : withoutWas(rest);
}

/** The first revision of the work with this id. Its questions keep theirs. */
export function asWork(text: string, id: string): string {
  const header = { id, revision: undefined, "stored-as": undefined, "given-back": undefined };
  return fingerprinted(rewritten(text, header, stating));
}

/** Another piece of work, which nobody has begun. */
export function asNewWork(text: string, random: Random = Math.random): string {
  const bare = rewritten(text, { poses: undefined }, ({ body }) => withoutWas(body));
  return asWork(bare, newWorkId(...range(3).map(() => freshSeed(random))));
}

function workIn({ title, mode, steps }: Lesson): string {
  const asked = [...contentsOf(steps)].map(([block, content]) => {
    if (block.type !== "ask") return content;
    const marking = block.ask.options.map(({ text, isRight }) => [plainly(text), isRight]).sort();
    const { within, check, range, isDigits, compose, lang } = block.ask;
    const settings = isOpen(block.ask) && [within, check, range, isDigits, compose, lang];
    return JSON.stringify([content, marking, settings, marksOf(block.ask)]);
  });
  return JSON.stringify([title, mode, asked.sort()]);
}

function seenIn({ lang, sendTo, steps }: Lesson): string {
  const shown = (block: Block): unknown => {
    if (!("key" in block)) return block.type === "prose" ? block.text : [];
    const fields = block.fields.filter(({ name }) => name !== "id");
    return [block.type === "widget" && block.name, fields.map(({ name, value }) => [name, value])];
  };
  return JSON.stringify([lang, sendTo, steps.map(({ blocks }) => blocks.flatMap(shown))]);
}

/**
 * What an edit touches: the `work`, which is the title, the mode and whatever is asked or marked; only
 * other `words` that pupils see; or `nothing` that they see.
 */
export function changeBetween(given: string, text: string): "work" | "words" | "nothing" {
  const [before, lesson] = [readLesson(given), readLesson(text)];
  if (workIn(before) !== workIn(lesson)) return "work";
  return seenIn(before) === seenIn(lesson) ? "nothing" : "words";
}

/** A choice that pupils may have made, and that the question no longer has. */
export interface LostChoice {
  readonly block: AskBlock;
  readonly option: Option;
  /** The question's new choices. Only the teacher knows whether one is this, in other words. */
  readonly candidates: readonly Option[];
}

/** The questions with choices that both texts have: as they were, and as they are. */
function pairsOf(given: string, text: string): [old: AskBlock, block: AskBlock][] {
  const [before, now] = [given, text].map((source) =>
    blocksOf(readLesson(source)).flatMap((own) =>
      own.type === "ask" && own.ask.form === "choices" ? own : [],
    ),
  );
  return now!.flatMap((block) => {
    const old = before!.find(({ key }) => key === block.key);
    return old ? [[old, block]] : [];
  });
}

const isSame = (one: string, other: string): boolean => plainly(one) === plainly(other);

export function lostChoices(given: string, text: string): LostChoice[] {
  const missing = (from: AskBlock, to: AskBlock): Option[] =>
    from.ask.options.filter(
      (option) => !to.ask.options.some((own) => isSame(valueOf(own), valueOf(option))),
    );
  return pairsOf(given, text).flatMap(([old, block]) =>
    missing(old, block).map((option) => ({ block, option, candidates: missing(block, old) })),
  );
}

/**
 * A choice that an earlier correction reworded is still kept by its first words. So a new choice in
 * those words must be kept by others, or it would take that one's answers.
 */
export function withRewordingsKept(given: string, text: string): string {
  const before = new Map(pairsOf(given, text).map(([{ key, ask }]) => [key, ask.options]));
  return withWas(text, ({ key }, option) => {
    const old = before.get(key) ?? [];
    const same = old.find((own) => isSame(own.text, option.text));
    let was = same ? valueOf(same) : option.text;
    while (!same && old.some((own) => isSame(valueOf(own), was))) was += "′";
    return isSame(was, option.text) ? undefined : was;
  });
}

/** States that a lost choice is now `candidate`, so that whoever chose it is marked for that. */
export function withRewording(
  text: string,
  { block, option }: LostChoice,
  candidate: Option,
): string {
  return withWas(text, ({ key }, own) =>
    key === block.key && own.text === candidate.text ? valueOf(option) : undefined,
  );
}

/** Writes a `was` line after each choice for which `wasOf` has one. */
function withWas(
  text: string,
  wasOf: (block: AskBlock, option: Option) => string | undefined,
): string {
  return rewritten(text, {}, ({ body }, block) => {
    if (block?.type !== "ask") return body;
    const words = block.ask.options.map((option) => wasOf(block, option));
    if (!words.some(Boolean)) return body;
    const { fields } = readFields(body);
    const choices = fields.filter(({ name }) => name === "right" || name === "wrong");
    const wasAt = (at: number): string | undefined => words[choices.indexOf(fields[at]!)];
    return writeFields(
      fields.flatMap(({ name, value }, at): [string, string][] => {
        if (name === "was" && wasAt(at - 1)) return [];
        return wasAt(at)
          ? [
              [name, value],
              ["was", wasAt(at)!],
            ]
          : [[name, value]];
      }),
    );
  });
}
