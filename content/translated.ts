import type { MarkdownHeading } from "astro";
import { getCollection, render, type CollectionEntry } from "astro:content";
import { compile } from "#words/compile.ts";
import { currentLanguage } from "#words/language.ts";
import { say } from "#words/message.ts";

type Entry = CollectionEntry<"chapters" | "pages" | "lessons">;
type Translation = CollectionEntry<"translatedProse" | "translatedLessons">;

async function translationOf({ collection, id }: Entry): Promise<Translation | undefined> {
  const { tag } = currentLanguage();
  if (!tag) return undefined;
  const wanted = {
    chapters: `chapters/${id}/${tag}.mdx`,
    pages: `pages/${tag}/${id}.mdx`,
    lessons: `${tag}/${id}`,
  }[collection];
  const all: Translation[] = await getCollection(
    collection === "lessons" ? "translatedLessons" : "translatedProse",
  );
  return all.find((own) => own.id === wanted);
}

/** An entry with its title and summary, and a lesson's text, in the page's language. */
export async function inPageLanguage<Own extends Entry>(entry: Own): Promise<Own> {
  if (entry.collection === "lessons") {
    const { data, body } = (await translationOf(entry)) ?? entry;
    return { ...entry, data, body };
  }
  // scripts/words.ts lists these among the messages.
  const [title, summary] = [entry.data.title, entry.data.summary].map((english) =>
    say({ pattern: compile(english) }),
  );
  return { ...entry, data: { ...entry.data, title, summary } };
}

export interface Text {
  readonly Content: Awaited<ReturnType<typeof render>>["Content"];
  readonly headings: MarkdownHeading[];
  /** From the id of each translated heading to the English one, which links use. */
  readonly englishIds: ReadonlyMap<string, string>;
}

/** An entry's text in the page's language, if there is a translation. */
export async function textOf(entry: Entry): Promise<Text> {
  const english = await render(entry);
  const translation = await translationOf(entry);
  const { Content, headings } = translation ? await render(translation) : english;
  const englishIds = new Map(
    headings.map(({ slug }, at) => [slug, english.headings[at]?.slug ?? slug]),
  );
  return {
    Content,
    englishIds,
    headings: headings.map((own) => ({ ...own, slug: englishIds.get(own.slug)! })),
  };
}

export interface Term {
  /** Its English name. */
  readonly id: string;
  readonly term: string;
  readonly definition: string;
  readonly chapter: string;
}

export async function glossary(): Promise<Term[]> {
  const { tag } = currentLanguage();
  const files = tag ? await getCollection("translatedGlossaries") : [];
  const own = files.find(({ id }) => id === `glossary.${tag}.yaml`)?.data;
  return (await getCollection("glossary")).map(({ id, data }) => ({
    id,
    term: id,
    ...data,
    ...own?.[id],
  }));
}
