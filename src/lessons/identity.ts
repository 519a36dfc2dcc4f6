import type { ExerciseSet } from "#exercises/set.ts";
import { quote } from "#words/quote.ts";
import type { Block, QuestionBlock } from "./blocks.ts";
import { digest, longDigest, plainly } from "./digest.ts";
import { faultAt } from "./faults.ts";

/*
 * Lessons and questions state their ids. A text that does not is known by its exact content, and
 * stored work relies on how that is worked out here.
 */

type Steps = readonly { readonly blocks: readonly Block[] }[];

/** These change how a widget is shown, and not what it poses. */
const LOOKS = ["theme", "lang", "locked", "hide-answer", "hide-controls"];
/** Prose poses a problem with a picture, or with a row, board or cycle of numbers. */
const POSED =
  /data:image\/[\w+]+;base64,[\w+/=]+|(?<![\d,.])\d+(?:(?:,? |[ /|&,;\\]{2,9}|\)\()\d+){2,}/g;

export function isId(text: string): boolean {
  return /^[a-z\d-]{1,40}$/.test(text);
}

/**
 * Other settings deal other questions, whatever the id says. The count is left out, since a longer
 * set starts with the same ones.
 */
export function keyOfSet(set: ExerciseSet, id: string = ""): string {
  const { kind, level, seed, compose, isOwn, problem, goal = "", limit } = set;
  const own = problem
    ? digest(kind, compose, problem, goal, ...(limit ? [limit] : []))
    : digest(kind, compose, level, seed, isOwn);
  return id.startsWith(own) ? id : own + id;
}

function posedBy(block: Block): string[] {
  if (block.type === "prose") return plainly(block.text).match(POSED) ?? [];
  if (block.type !== "widget") return [];
  const fields = block.attributes.filter(({ name }) => !LOOKS.includes(name));
  return [block.name, ...fields.map(({ name, value }) => `${name}: ${plainly(value)}`).sort()];
}

function isQuestion(block: Block): block is QuestionBlock {
  return block.type === "ask" || block.type === "exercise";
}

/**
 * For each step, the widgets and posed prose that its asks are about: its own, and those of the steps
 * without questions that lead up to it. If there are none, they are those of the step before.
 */
export function subjectsOf(
  steps: Steps,
  isPosed = (block: Block): boolean => posedBy(block).length > 0,
): Block[][] {
  let subject: Block[] = [];
  let isUsed = false;
  return steps.map(({ blocks }) => {
    const own = blocks.filter(isPosed);
    if (own.length > 0) [subject, isUsed] = [[...(isUsed ? [] : subject), ...own], false];
    isUsed ||= blocks.some(isQuestion);
    return subject;
  });
}

/** Whether any ask is about a widget, a picture or a row of numbers. */
export function isAboutAnything(steps: Steps): boolean {
  return subjectsOf(steps).some(
    (subject, at) => subject.length > 0 && steps[at]!.blocks.some(({ type }) => type === "ask"),
  );
}

/** What each question asks, whatever its key, its id and the order of its choices. */
export function contentsOf(steps: Steps): Map<QuestionBlock, string> {
  const digests = new Map<Block, string>();
  const digestOf = (block: Block): string =>
    digests.get(block) ?? digests.set(block, longDigest(posedBy(block).join("\n"))).get(block)!;

  function contentOf(block: QuestionBlock, subject: readonly Block[]): unknown {
    if (block.type === "exercise") return [keyOfSet(block.set), block.set.count];
    const { form, question, options } = block.ask;
    const choices = form === "choices" ? options.map(({ text }) => plainly(text)).sort() : [];
    return [plainly(question), form, choices, subject.map(digestOf)];
  }

  const subjects = subjectsOf(steps);
  const entries = steps.flatMap(({ blocks }, at) =>
    blocks
      .filter(isQuestion)
      .map((block) => [block, JSON.stringify(contentOf(block, subjects[at]!))] as const),
  );
  return new Map(entries);
}

export function contentId(title: string, steps: Steps): string {
  const asked = [...contentsOf(steps)].map(([{ key }, content]) => key + content).sort();
  const blocks = steps.flatMap((step) => step.blocks);
  // With no title and no question, there is nothing else to know it by.
  const rest = (): unknown[] =>
    blocks.map((own) => (own.type === "prose" ? own.text : posedBy(own)));
  return longDigest(JSON.stringify([title, title || asked.length > 0 ? asked : rest().flat()]));
}

/**
 * Makes every key differ. Asks in the same words, with no ids, are told apart by what they are about
 * and the numbers above them, so that their steps can move. Failing that, it is by their order.
 */
export function withKeysApart(steps: readonly (readonly Block[])[]): Block[][] {
  const contents = contentsOf(steps.map((blocks) => ({ blocks })));
  const questions = [...contents.keys()];
  const uses = new Map<string, number>();
  for (const { key } of questions) uses.set(key, (uses.get(key) ?? 0) + 1);
  const stated = new Set(questions.flatMap(({ id, key }) => (id ? key : [])));
  const taken = new Set<string>();

  function apart(block: Block, above: readonly Block[]): Block {
    if (!("key" in block)) return block;
    let { key } = block;
    if (isQuestion(block) && block.id) {
      if (taken.has(key)) {
        return { type: "fault", ...faultAt(block.line, "id-twice", { id: quote(block.id) }) };
      }
    } else {
      if (block.type === "ask" && uses.get(key)! > 1) {
        const numbers = above.flatMap(
          (own) => (own.type === "prose" && own.text.match(/\d+/g)) || [],
        );
        key = digest(contents.get(block)!, numbers.join());
      }
      const stem = key;
      for (let count = 1; taken.has(key) || stated.has(key); count++) key = stem + count;
    }
    taken.add(key);
    return { ...block, key };
  }

  return steps.map((blocks) => blocks.map((block, at) => apart(block, blocks.slice(0, at))));
}

/** The ids of new work look so, since no work of version 1 can belong to one. */
export const NEW_WORK = "new-";

export function newWorkId(...parts: readonly string[]): string {
  return NEW_WORK + longDigest(parts.join("\n"));
}
