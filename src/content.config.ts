import { file, glob } from "astro/loaders";
import { z } from "astro/zod";
import { defineCollection } from "astro:content";

const page = z.object({ title: z.string(), summary: z.string() });
const folder = (name: string): ReturnType<typeof glob> =>
  glob({ base: `content/${name}`, pattern: "*.mdx" });

export const collections = {
  chapters: defineCollection({
    loader: glob({ base: "content/chapters", pattern: "*/index.mdx" }),
    schema: page.extend({
      number: z.number(),
      part: z.enum(["fifteen", "jushbox", "bognar", "groups"]),
    }),
  }),
  lessons: defineCollection({
    loader: folder("lessons"),
    schema: page.extend({ number: z.number() }),
  }),
  pages: defineCollection({ loader: folder("pages"), schema: page }),
  glossary: defineCollection({
    loader: file("content/glossary.yaml"),
    schema: z.object({ definition: z.string(), chapter: z.string() }),
  }),
};
