import { LEVELS, TOPICS } from "#exercises/kinds.ts";
import { knownSlips, MISTAKES, type Mistake } from "#exercises/mistakes.ts";
import { questionsOf } from "#exercises/set.ts";
import { range } from "#maths/lists.ts";
import { msg, say, t, type Words } from "#words/message.ts";
import type { Block, QuestionBlock } from "#lessons/blocks.ts";
import { digest, longDigest } from "#lessons/digest.ts";
import { writeFields } from "#lessons/fields.ts";
import { NEW_WORK, subjectsOf } from "#lessons/identity.ts";
import { blocksOf, VERSION, type Lesson } from "#lessons/lesson.ts";
import { DEFINITION } from "#lessons/macros.ts";
import { writeOutline, type Part } from "#lessons/outline.ts";
import { posesAnything } from "#lessons/problem.ts";
import type { Report } from "./report.ts";

const MOST_POINTS = 4;
const QUESTIONS_EACH = 2;
const SEEDS_TRIED = 12;
/** A question is a weak point if less than this share of the class got it right. */
const SECURE = 2 / 3;

export interface WeakPoint {
  readonly heading: Words;
  /** For the teacher. It names nobody, since a lesson gets passed around. */
  readonly note: Words;
  /** The words and widgets that an `ask` was about. */
  readonly lead?: readonly Part[];
  /** Each is one step. */
  readonly parts: readonly Part[];
}

/** A block as it would be written, without its id. Notes and faults are not copied. */
export function copyOf(block: Block): Part[] {
  if (block.type === "prose") return [{ name: "", body: block.text }];
  if (!("fields" in block)) return [];
  const fields = block.fields.flatMap(({ name, value }) =>
    name === "id" ? [] : [[name, value] as const],
  );
  return [{ name: "name" in block ? block.name : block.type, body: writeFields(fields) }];
}

/** The puzzle, picture or problem that an ask is about, in whatever step it stood, and the words above it. */
export function leadIn({ steps }: Lesson, block: QuestionBlock): Block[] {
  if (block.type !== "ask") return [];
  const place = steps.findIndex((step) => step.blocks.includes(block));
  const { blocks } = steps[place]!;
  const above = blocks.slice(0, blocks.indexOf(block));
  const prose = above.filter(({ type }) => type === "prose");
  const posed = prose.length > 0 ? prose : subjectsOf(steps, posesAnything)[place]!;
  const wanted = [...subjectsOf(steps)[place]!, ...posed];
  return [...new Set(wanted)].sort((a, b) => a.line - b.line);
}

/** A lesson made from another. It keeps the language, in which numbers are read, and the macros. */
export function madeFrom(
  lesson: Lesson,
  [first = [], ...rest]: readonly (readonly Part[])[],
  fields: Readonly<Record<string, string>> = {},
): string {
  const { lang } = lesson;
  const header = writeFields(
    Object.entries({ oddswap: String(VERSION), ...fields, ...(lang && { lang }) }),
  );
  const texts = blocksOf(lesson).map((own) =>
    own.type === "prose" ? own.text : own.type === "ask" ? own.ask.question : "",
  );
  const macros = texts.join("\n").match(DEFINITION)?.join("");
  return writeOutline({
    header,
    steps: [macros ? [...first, { name: "", body: `$${macros}$` }] : first, ...rest],
  });
}

/** New questions of the same kind, in which the same mistake can be made. Failing that, the old. */
export async function practise(
  block: QuestionBlock,
  mistake?: Mistake,
  count: number = QUESTIONS_EACH,
): Promise<Part> {
  if (block.type === "ask") return copyOf(block)[0]!;
  const { kind, compose, level: was, problem } = block.set;
  const maker = (await TOPICS[kind].load()).default;
  for (const level of problem ? LEVELS : [was]) {
    for (const attempt of range(SEEDS_TRIED)) {
      const seed = `again-${digest(block.key, mistake ?? "", attempt)}`;
      const set = { kind, level, seed, count, compose };
      const slips = questionsOf(maker, { ...set, isOwn: false }).flatMap(knownSlips);
      if (mistake && !slips.some((slip) => slip.mistake === mistake)) continue;
      const settings = Object.entries(set).filter(
        ([name]) => name !== "compose" || TOPICS[kind].isOrdered,
      );
      return {
        name: "exercise",
        body: writeFields(settings.map(([name, value]) => [name, String(value)])),
      };
    }
  }
  return copyOf(block)[0]!;
}

/** The commonest mistakes, and then the hardest questions that those do not account for. */
export async function weakPoints({
  marker,
  findings,
  columns,
  rows,
}: Report): Promise<WeakPoint[]> {
  const points: WeakPoint[] = [];
  const covered = new Set<QuestionBlock>();
  const shown = new Set<string>();
  const total = rows.length;

  for (const { mistake, example, rows: made } of findings) {
    const { block, number } = columns[example.column]!.asked;
    if (points.length === MOST_POINTS || (!mistake && covered.has(block))) continue;
    covered.add(block);
    const values = { count: made.length, total, number };
    const parts = [await practise(block, mistake)];
    if (!mistake) {
      const note = msg(
        "{count, number} of {total, number} gave the same wrong answer to question {number}.",
        values,
      );
      points.push({
        heading: msg("Think again"),
        note,
        lead: leadIn(marker.lesson, block).flatMap(copyOf),
        parts,
      });
      continue;
    }
    const { name, remedy } = MISTAKES[mistake];
    const figure = { name: remedy.name, body: writeFields(Object.entries(remedy.attributes)) };
    const isNew = shown.size < shown.add(JSON.stringify(figure)).size;
    points.push({
      heading: msg("A mistake to avoid: “{name}”", { name }),
      note: msg("{count, number} of {total, number} made this mistake.", values),
      parts: isNew ? [figure, ...parts] : parts,
    });
  }

  const weak = columns.filter(({ got, outOf }) => got < outOf * SECURE);
  for (const { asked, got, outOf } of weak.sort((a, b) => a.got / a.outOf - b.got / b.outOf)) {
    const { block, number } = asked;
    if (points.length === MOST_POINTS || covered.has(block)) continue;
    covered.add(block);
    points.push({
      heading: block.type === "ask" ? msg("Think again") : TOPICS[block.set.kind].title,
      note: asked.isMarked
        ? msg("{right, number} of {set, number} got question {number} right.", {
            right: got,
            set: outOf,
            number,
          })
        : msg("The class got {got, number} of {outOf, number} marks for question {number}.", {
            got,
            outOf,
            number,
          }),
      lead: leadIn(marker.lesson, block).flatMap(copyOf),
      parts: [await practise(block)],
    });
  }
  return points;
}

/** The text of a lesson that teaches each weak point again, and then asks about it. It is new work. */
export function writeFollowUp(lesson: Lesson, title: string, points: readonly WeakPoint[]): string {
  const prose = (body: string): Part => ({ name: "", body });
  const steps = points.flatMap(({ heading, note, lead = [], parts }) => {
    const [first, second] = parts as [Part, Part?];
    const head = `## ${say(heading)}`;
    const notes = { name: "notes", body: say(note) };
    if (!second) return [[prose(head), ...lead, first, notes]];
    const task = t("Try this, and work out how the mistake could be made.");
    return [
      [prose(`${head}\n\n${task}`), first, notes],
      [prose(t("Now try these, and watch for the same mistake.")), second],
    ];
  });
  const id = NEW_WORK + longDigest(lesson.id + madeFrom(lesson, steps));
  return madeFrom(lesson, steps, { id, title: t("Follow-up: {title}", { title }) });
}
