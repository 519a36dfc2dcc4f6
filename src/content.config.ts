import { file, glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";
import { lessonLoader } from "../content/lessons/loader.ts";

const page = z.object({ title: z.string(), summary: z.string() });
const lesson = page.extend({ number: z.number() });
/** A translation's id is its path. */
const generateId = ({ entry }: { entry: string }): string => entry;

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "content/chapters", pattern: "*/index.mdx" }),
    schema: page.extend({
      number: z.number(),
      part: z.enum(["fifteen", "jushbox", "bognar", "groups"]),
    }),
  }),
  lessons: defineCollection({
    loader: lessonLoader("*.md"),
    schema: lesson,
  }),
  pages: defineCollection({
    loader: glob({ base: "content/pages", pattern: "*.mdx" }),
    schema: page,
  }),
  translatedLessons: defineCollection({ loader: lessonLoader("*/*.md"), schema: lesson }),
  translatedProse: defineCollection({
    loader: glob({
      base: "content",
      pattern: ["{chapters,pages}/*/*.mdx", "!**/index.mdx"],
      generateId,
    }),
  }),
  translatedGlossaries: defineCollection({
    loader: glob({ base: "content", pattern: "glossary.*.yaml", generateId }),
    schema: z.record(z.string(), z.object({ term: z.string(), definition: z.string() })),
  }),
  glossary: defineCollection({
    loader: file("content/glossary.yaml"),
    schema: z.object({ definition: z.string(), chapter: z.string() }),
  }),
};
