import { Scorm12API, Scorm2004API } from "scorm-again";
import { newPupil, seedFor, withWork } from "#classroom/pupil.ts";
import { loadDealer } from "#classroom/questions.ts";
import { modeOf } from "#classroom/rules.ts";
import { beginAttempt } from "#classroom/scorm/attempt.ts";
import { findPlatform } from "#classroom/scorm/platform.ts";
import { DIALECTS, type Version } from "#classroom/scorm/versions.ts";
import { tryOf } from "#exercises/work.ts";
import { readLesson } from "#lessons/lesson.ts";
import { pupilSource } from "#lessons/pupils-copy.ts";
import { seededRandom } from "#maths/random.ts";
import { fenced } from "../../lessons/samples.ts";
import { asMoodle, loaderOf } from "../../support/moodle.ts";

export const exercise = (kind: string, count: number) =>
  fenced(`~~~exercise\nkind: ${kind}\nlevel: 3\ncount: ${count}\n~~~\n`);
export const WORDS = fenced("~~~ask\nquestion: Why?\n~~~\n");
export const HOMEWORK = "---\nmode: homework\n---\n\n";

/** The lesson as a package holds it. */
export const packaged = (text: string) => readLesson(pupilSource(text, { withKey: true }));

/**
 * One sitting in a platform like Moodle. `kept` is what its server holds. That may be `up`, `busy`
 * (it answers 503), `cut` off, or the device `offline`; in the last two Moodle still answers "true".
 */
export async function sit(
  version: Version,
  text: string,
  cmi = {},
  { isMoodle = true, number = 1, server = "up" } = {},
) {
  const names = DIALECTS[version];
  const kept: Record<string, string> = { [names.learnerId]: "s17", ...cmi };
  const state = { server, isHidden: false, commits: 0, unknown: /^$/, afterPost() {} };
  const api: any = new (version === "1.2" ? Scorm12API : Scorm2004API)({ logLevel: 5 } as any);
  let reached = "up";
  const log = asMoodle(api, version, kept, (values) => {
    state.commits++;
    reached = state.server;
    if (reached === "up") Object.assign(kept, values);
    state.afterPost();
    return reached !== "busy" || state.isHidden;
  });
  const parent = { parent: null, [names.api]: api, ...(isMoodle && { M: { mod_scorm: {} } }) };
  const frameElement = { getAttribute: () => loaderOf(number) };
  const real = findPlatform({ parent, frameElement }, version)!;
  const set = (name: string, value: string) => !state.unknown.test(name) && real.set(name, value);
  const lesson = packaged(text);
  const attempt = beginAttempt({ ...real, set }, lesson, {
    isHidden: () => state.isHidden,
    isOffline: () => state.server === "offline",
    isAnswered: () => reached !== "cut",
  })!;
  const seed = seedFor("s17");
  const questions = (await loadDealer(lesson)).deal(seed);
  await new Promise((resolve) => process.nextTick(resolve));
  let pupil = attempt.load("")[0] ?? { ...newPupil(seededRandom("pupil")), seed };
  const save = (next: typeof pupil) => attempt.save("", [(pupil = next)], questions);
  return {
    ...{ attempt, kept, state, log, lesson, questions, save },
    pupil: () => pupil,
    mode: () => modeOf(lesson, pupil, attempt),
    answer: (at: number, ...tries: (readonly string[])[]) =>
      save(withWork(pupil, questions[at].key, { tries, hints: 0 })),
    right: (at: number) => tryOf(questions[at].question, questions[at].question.answers),
    handIn: () => save({ ...pupil, handedIn: 1_800_000_000 }),
  };
}
