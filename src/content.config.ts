import { file, glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";
import { lessonLoader } from "../content/lessons/loader.ts";

const page = z.object({ title: z.string(), summary: z.string() });

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "content/chapters", pattern: "*/index.mdx" }),
    schema: page.extend({
      number: z.number(),
      part: z.enum(["fifteen", "jushbox", "bognar", "groups"]),
    }),
  }),
  lessons: defineCollection({
    loader: lessonLoader,
    schema: page.extend({ number: z.number() }),
  }),
  pages: defineCollection({
    loader: glob({ base: "content/pages", pattern: "*.mdx" }),
    schema: page,
  }),
  glossary: defineCollection({
    loader: file("content/glossary.yaml"),
    schema: z.object({ definition: z.string(), chapter: z.string() }),
  }),
};
