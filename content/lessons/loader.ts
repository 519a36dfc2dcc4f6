import type { Loader } from "astro/loaders";
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describeFault } from "#lessons/faults.ts";
import { readLesson } from "#lessons/lesson.ts";
import { say } from "#words/message.ts";
import { planOf } from "./plan.ts";

/** Each lesson in this folder, with its teacher's page. A slip in one stops the build. */
export const lessonLoader: Loader = {
  name: "lessons",
  async load({ store, parseData, renderMarkdown }) {
    store.clear();
    for (const path of globSync("content/lessons/*.md")) {
      const [id, body] = [basename(path, ".md"), readFileSync(path, "utf8")];
      const { title, summary, number, faults } = readLesson(body);
      if (faults[0]) throw new Error(`${path}: ${say(describeFault(faults[0]))}`);
      const data = await parseData({ id, data: { title, summary, number } });
      store.set({ id, data, body, rendered: await renderMarkdown(planOf(body)) });
    }
  },
};
