import { readFields, valuesOf, withField } from "#lessons/fields.ts";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { readOutline, writeOutline, type Outline, type Part } from "#lessons/outline.ts";
import { withoutWas } from "#lessons/revise.ts";
import { planOf, questionsIn, type Plan } from "./plan.ts";

/* The text that a teacher edits has no ids. They are kept beside it, and written in as it goes out. */

/** For each question block in order, its id. One that has never gone out has none. */
export type Ids = readonly (string | null)[];

const IDENTITY = ["id", "revision", "fingerprint", "poses", "stored-as", "given-back", "copy"];

export function statesId(text: string): boolean {
  return Boolean(valuesOf(readFields(readOutline(text).header).fields).id);
}

/** The ids that a text states, or has by its content. */
export function idsIn(text: string): Ids {
  const blocks = new Map(questionBlocks(readLesson(text)).map((block) => [block.line, block]));
  return questionsIn(readOutline(text)).map(({ line, body }) => {
    const block = blocks.get(line);
    return block?.id ?? block?.key ?? valuesOf(readFields(body).fields).id ?? null;
  });
}

/** A choice's earlier words go too: they are found again from what was given out. */
function withBodies(outline: Outline, bodyOf: (part: Part, at: number) => string): string {
  const bodies = new Map(
    questionsIn(outline).map((part, at) => [part, withoutWas(bodyOf(part, at))]),
  );
  const steps = outline.steps.map((parts) =>
    parts.map((part) => ({ ...part, body: bodies.get(part) ?? part.body })),
  );
  return writeOutline({ ...outline, steps });
}

/** A text that states no id of its own is left exactly as it is. */
export function withoutIds(text: string): string {
  if (!statesId(text) || planOf(text).doubt) return text;
  const outline = readOutline(text);
  const header = IDENTITY.reduce((own, name) => withField(own, name, undefined), outline.header);
  return withBodies({ ...outline, header }, ({ body }) => withField(body, "id", undefined));
}

export function withQuestionIds(plan: Plan, ids: Ids): string {
  return withBodies(plan, ({ body }, at) => {
    const id = ids[at];
    return id && ids.indexOf(id) === at ? withField(body, "id", id) : body;
  });
}
