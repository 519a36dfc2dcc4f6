import { readLesson } from "#lessons/lesson.ts";
import { writePackage } from "#lessons/scorm/package.ts";
import type { Version } from "#lessons/scorm/versions.ts";
import { pupilSource } from "#lessons/source.ts";
import type { State } from "#runtime/definition.ts";
import { definitionOf } from "#runtime/registry.ts";
import { say } from "#words/message.ts";
import { packPage } from "../share/pack-page.ts";
import { elementMarkup } from "../share/snippets.ts";

/** A lesson as a SCORM package, without its notes. The command runs this too, with no page. */
export async function lessonPackage(
  text: string,
  version: Version,
  looks: State = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const name = "lesson";
  const lesson = readLesson(text);
  const [definition, { default: start }] = await Promise.all([
    definitionOf(name)!,
    import("./launch.ts"),
  ]);
  const title = lesson.title || say(definition.title);
  const state = { source: pupilSource(text), ...looks, "data-scorm": version };
  const markup = elementMarkup({ site: "", name, title, state });
  const names = [name, ...(await definition.holds!(state))];
  const page = await packPage({ title, markup, names, theme: looks.theme, start });
  return writePackage(lesson, title, page, version);
}
