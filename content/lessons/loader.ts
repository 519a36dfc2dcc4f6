import type { Loader } from "astro/loaders";
import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeFault } from "#lessons/faults.ts";
import { readLesson } from "#lessons/lesson.ts";
import { say } from "#words/message.ts";
import { inLanguage } from "../../src/locales/page-language.ts";
import { planOf } from "./plan.ts";

const FOLDER = "content/lessons";

/** Some lessons of this folder, each with its teacher's page. A slip in one stops the build. */
export const lessonLoader = (pattern: string): Loader => ({
  name: "lessons",
  async load({ store, parseData, renderMarkdown }) {
    store.clear();
    for (const file of globSync(pattern, { cwd: FOLDER })) {
      const id = file.replaceAll("\\", "/").slice(0, -".md".length);
      const body = readFileSync(`${FOLDER}/${file}`, "utf8");
      const { title, summary, number, faults } = readLesson(body);
      if (faults[0]) throw new Error(`${FOLDER}/${file}: ${say(describeFault(faults[0]))}`);
      const data = await parseData({ id, data: { title, summary, number } });
      const plan = inLanguage(id.includes("/") ? dirname(id) : undefined, () => planOf(body));
      const rendered = await renderMarkdown(plan);
      // As prose/Table.astro does for MDX, so that a wide one scrolls.
      const html = rendered.html.replace(
        /<table>.*?<\/table>/gs,
        '<div class="table" tabindex="0">$&</div>',
      );
      store.set({ id, data, body, rendered: { ...rendered, html } });
    }
  },
});
