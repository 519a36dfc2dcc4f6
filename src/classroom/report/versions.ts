import { longDigest } from "#lessons/digest.ts";
import { questionBlocks, readLesson, type Lesson } from "#lessons/lesson.ts";
import { pupilText } from "#lessons/pupils-copy.ts";
import { changeBetween } from "#lessons/revise.ts";
import { attempt } from "#readers/text/attempt.ts";
import {
  byClaim,
  readCatalogue,
  pileFor,
  readText,
  shelfOf,
  shelved,
  stemOf,
  textKey,
  versionKey,
  type Version,
} from "./catalogue.ts";
import { edit, readAll, removing, type Records } from "./records.ts";

/** What came of adding a lesson. An `earlier` text leaves the later one to mark, and a `keyless` correction the earlier. */
export type Arrival = "added" | "corrected" | "known" | "earlier" | "keyless" | "undecided";

export interface Added {
  readonly id: string;
  readonly arrival: Arrival;
}

export function versionOf(text: string, lesson: Lesson, time: number, id = lesson.id): Version {
  const { title, revision, hasKey, problem } = lesson;
  const [first, second] = questionBlocks(lesson);
  const topic = !second && first?.type === "exercise" && { topic: first.set.kind };
  return { id, hash: longDigest(text), title, revision, hasKey, problem, time, ...topic };
}

/** The texts of every piece of work with one lesson's id. Any record that lacked its problem gains it. */
export async function versionsOf(records: Records, id: string): Promise<Map<string, Version[]>> {
  const all = await readAll<Version>(records, [`version/${id}/`, `version/${id}.`]);
  for (const [key, version] of all) {
    if (version.problem !== undefined) continue;
    all.set(key, { ...version, problem: (await readText(records, version))?.lesson.problem });
    await records.write(new Map([edit(key, all.get(key)!)]));
  }
  return shelved(all.values());
}

/** Whether `text` is `kept`, or the copy of it that pupils were given. */
function isCopyOf(kept: string, text: string): boolean {
  const copies = [kept, attempt(() => pupilText(kept, { isAlreadyOut: true }))];
  return copies.some((copy) => copy && changeBetween(copy, text) === "nothing");
}

/** Stores a text, unless it is here already. `settled` are versions that the text is known to come after. */
export async function addLesson(
  records: Records,
  text: string,
  { time, isQuoted, settled }: { time: number; isQuoted?: boolean; settled?: Set<string> },
): Promise<Added> {
  const lesson = readLesson(text);
  const kin = await versionsOf(records, lesson.id);
  const id = shelfOf(pileFor(lesson), kin);
  let version: Version = { ...versionOf(text, lesson, time, id), ...(isQuoted && { isQuoted }) };
  const stored = kin.get(id) ?? [];
  const [best] = stored;
  const textOf = async (own: Version): Promise<string> =>
    (await readText(records, own))?.text ?? "";
  const spent: Version[] = [];

  for (const own of stored) {
    if (own.revision !== version.revision || !isCopyOf(await textOf(own), text)) continue;
    if (own.mayCorrect === id) return { id, arrival: "undecided" };
    if (byClaim(own, version) <= 0) return { id, arrival: own === best ? "known" : "earlier" };
    // The teacher's own copy of a text that was quoted takes its place, and its date.
    spent.push(own);
    if (own === best) version = { ...version, time: own.time || time };
  }

  const order = best ? byClaim(version, best) : -1;
  let arrival: Arrival = order > 0 ? "earlier" : "added";
  if (best && order <= 0 && best.hasKey && !spent.includes(best)) arrival = "corrected";
  // With no key, a text is of use only to show that there has been a later correction.
  const isLater = stored.every(({ revision }) => revision < version.revision);
  if (order > 0 && !version.hasKey && !isLater) return { id, arrival: "known" };
  if (order > 0 && !version.hasKey) arrival = "keyless";
  if (order === 0 && isQuoted) return { id, arrival: "earlier" };
  if (order === 0 && !settled?.has(versionKey(best!))) {
    // Nothing says which is the later, so an old link could be about to bring back an old key.
    const isUndecided = changeBetween(await textOf(best!), text) === "work";
    if (isUndecided) [version, arrival] = [{ ...version, mayCorrect: id }, "undecided"];
  }
  if (order === 0) version = { ...version, time: Math.max(time, best!.time + 1) };
  if (!best && !isQuoted && kin.size > 0) {
    // Its prose poses another problem. One of an earlier revision is no correction of anything.
    const { pieces } = await readCatalogue(records);
    const twin = pieces.find((piece) => piece.version && stemOf(piece.id) === lesson.id)?.version;
    if (twin && twin.revision <= version.revision)
      [version, arrival] = [{ ...version, mayCorrect: twin.id }, "undecided"];
  } else if (!best && !isQuoted && lesson.editedFrom) {
    const isKnown = (await records.keys(`version/${lesson.editedFrom}/`)).length > 0;
    if (isKnown) [version, arrival] = [{ ...version, mayCorrect: lesson.editedFrom }, "undecided"];
  } else if (!best && !isQuoted && id !== lesson.statedId && lesson.title) {
    // With no id from the composer, an edited lesson is another one, unless the teacher says otherwise.
    const { pieces } = await readCatalogue(records);
    const namesake = pieces.find((piece) => piece.version && piece.title === lesson.title);
    if (namesake) [version, arrival] = [{ ...version, mayCorrect: namesake.id }, "undecided"];
  }

  if (order < 0)
    spent.push(...stored.filter(({ hasKey, revision }) => !hasKey && revision <= version.revision));
  settled?.add(versionKey(version));
  await records.write(
    new Map([
      ...removing(spent.flatMap((own) => [versionKey(own), textKey(own)])),
      edit(versionKey(version), version),
      edit(textKey(version), { text, time: version.time }),
    ]),
  );
  return { id, arrival };
}
