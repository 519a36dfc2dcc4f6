// Pupils at shared devices, through the real store and rules, each step beside the model's.
import { expect, vi } from "vitest";
import { writeHandIn } from "#classroom/hand-in.ts";
import { idOf, knownIn } from "#classroom/migrations/lesson-1.ts";
import { pupilsFromVersion1 } from "#classroom/migrations/pupils-1.ts";
import { newPupil, seated, seedFor, withName, withWork } from "#classroom/pupil.ts";
import { loadDealer } from "#classroom/questions.ts";
import { counted, handedIn, modeOf } from "#classroom/rules.ts";
import { scoreLesson } from "#classroom/score.ts";
import { BROWSER_STORE } from "#classroom-ui/browser-store.ts";
import { act, answersOf, UNTRIED } from "#exercises/work.ts";
import { optionGiven, valueOf } from "#lessons/ask.ts";
import { hasOwnSet, readLesson } from "#lessons/lesson.ts";
import { workOf } from "#lessons/problem.ts";
import { unpackSource } from "#lessons/source.ts";
import { latestCopy, takeInLesson } from "#widgets/lesson/earlier.ts";
import * as model from "./model.ts";
import type { Writer } from "./writing.ts";

export function newDevice() {
  // As in a browser, its own keys are those of its items.
  const storage = Object.create({
    getItem: (key: string) => storage[key] ?? null,
    setItem: (key: string, value: string) => (storage[key] = value),
    removeItem: (key: string) => delete storage[key],
  });
  const latest = new Map<model.Work, model.Link>();
  const scripts = new Map<model.Work, Record<string, model.Script>>();
  return { storage, latest, scripts, fromVersion1: new Map<string, model.Work>() };
}

type Device = ReturnType<typeof newDevice>;
export type Posted = model.HandIn & {
  code: string;
  pupil: string;
  sitAgain?(time: number): Promise<Posted | undefined>;
};

/** Counted from the row that the pupil sees. */
function inversionsIn({ picture }: any) {
  const row: number[] = picture.lines[0].match(/\d+/g).map(Number);
  return row.flatMap((own, at) => row.slice(at).filter((later) => later < own)).length;
}

/** An answer, and the text that gives it. */
function guess({ choices, seed, isWritten }: model.Question, dealt: unknown, { pick }: Writer) {
  if (choices[0]) return pick(choices);
  const answer = pick<any>(
    isWritten ? ["Because", "idk", "It is odd", "So"] : seed ? [0, 0, 1] : [3, 4, 5, null],
  );
  return [answer, String(seed ? inversionsIn(dealt) + answer : (answer ?? "no idea"))] as const;
}

/** Leaves work as version 1 stored it, under a name that takes no account of the board. */
export async function sitInVersion1(
  device: Device,
  name: string,
  edition: model.Edition,
  writer: Writer,
  time: number,
): Promise<Posted | undefined> {
  const lesson = readLesson(edition.text);
  const seed = hasOwnSet(lesson) ? seedFor(name) : "";
  const [asked, script] = [(await loadDealer(lesson)).deal(seed), model.newScript()];
  const works = edition.sheet.questions.flatMap((question, at) => {
    const [answer, text] = guess(question, asked[at]!.question, writer);
    if (answer === null) return [];
    script.drafts.set(question.self, answer);
    if (!question.isWritten) model.check(script, question.self);
    const place = question.choices.findIndex(([own]) => own === answer) + 1;
    return [[`${knownIn(lesson)[at]!.key}.1`, { tries: [[String(place || text)]], hints: 0 }]];
  });
  const handedIn = writer.below(4) ? Math.floor(Date.now() / 1000) : undefined;
  const pupil = {
    ...newPupil(Math.random),
    name,
    seed,
    works: Object.fromEntries(works),
    handedIn,
  };
  const key = `oddswap-lesson-${idOf(lesson)}`;
  const others = JSON.parse(device.storage.getItem(key) ?? "{}").pupils ?? [];
  device.storage.setItem(key, JSON.stringify({ version: 1, pupils: [pupil, ...others] }));
  device.scripts.set(edition.work, { [name]: script });
  device.fromVersion1.set(pupil.id, edition.work);
  const { code } = pupilsFromVersion1(lesson, { version: 1, pupils: [pupil] })[0]!;
  return code ? { ...model.handIn(script, edition, time), code, pupil: pupil.id } : undefined;
}

/** The pupil's own work, who says truly whether any from version 1 is for this lesson. */
function takeSeat(device: Device, name: string, lesson: any, work: model.Work) {
  const stored = BROWSER_STORE.load(workOf(lesson));
  const known = stored.find(
    (own) => own.name === name && (!own.isInherited || device.fromVersion1.get(own.id) === work),
  );
  for (const own of stored.filter(({ isInherited }) => isInherited))
    expect(handedIn(own, name, lesson, [])).toBe(own);
  const [present, ...others] = seated(stored, known ?? withName(newPupil(Math.random), name));
  const seed = present!.seed || (hasOwnSet(lesson) ? seedFor(name) : "");
  return [{ ...present!, seed, isInherited: undefined }, ...others] as any[];
}

/** Opens a link, looks, answers some questions, and may hand in. */
export async function sit(
  device: Device,
  name: string,
  link: model.Link,
  writer: Writer,
  time: number,
): Promise<Posted | undefined> {
  const [{ work }, { below }] = [link.edition, writer];
  if (model.isLater(link, device.latest.get(work))) device.latest.set(work, link);
  const latest = device.latest.get(work);
  const { edition, isGivenBack } = latest && model.isLater(latest, link) ? latest : link;
  const { questions, isHomework } = edition.sheet;
  if (!device.scripts.has(work)) device.scripts.set(work, {});
  const script = (device.scripts.get(work)![name] ??= model.newScript());

  vi.stubGlobal("localStorage", device.storage);
  const linked = readLesson(link.source);
  const { lesson } = latestCopy(linked, link.source);
  const dealer = await loadDealer(lesson);
  takeInLesson(lesson, dealer);
  const [present, ...others] = takeSeat(device, name, lesson, work);
  const asked = dealer.deal(present.seed);
  let pupil = present;
  const mode = modeOf(lesson, pupil);
  const askOf = (at: number) => (asked[at]!.block as any).ask;

  const isSealed = link.edition.sheet.isHomework && !link.isGivenBack;
  expect(unpackSource(link.source)).not.toMatch(isSealed ? /Hush|^(right|wrong|number):/m : /Hush/);
  const closed = isGivenBack ? "given-back" : "handed-in";
  expect(mode).toBe(!isHomework ? "practice" : script.isHandedIn ? closed : "homework");
  const screen = asked.map(({ key, question }, at) => {
    const [answer = ""] = Object.values(answersOf(question, pupil.works[key] ?? UNTRIED));
    if (!askOf(at)) return ["dealt", answer && String(Number(answer) - inversionsIn(question))];
    const isChoice = askOf(at).form === "choices" && answer !== "";
    return [question.prompt, isChoice ? (optionGiven(askOf(at), answer)?.text ?? "lost") : answer];
  });
  expect(screen).toEqual(
    questions.map(({ self, seed, choices, ...rest }) => {
      const words = seed ? "dealt" : rest.words;
      const answer = model.onScreen(script, self);
      if (answer === null) return [words, "no idea"];
      if (typeof answer !== "object") return [words, String(answer ?? "")];
      return [words, choices.find(([own]) => own === answer)?.[1] ?? "lost"];
    }),
  );
  if (mode === "given-back" || mode === "practice") {
    const marks = questions.map((own) => model.markOf(own, script.checked.get(own.self)?.[0]));
    expect(scoreLesson(asked, counted(pupil)).firstTime).toBe(
      marks.filter((own) => own === 1).length,
    );
  }
  if (isHomework && script.isHandedIn) return undefined;

  for (let guesses = below(6); guesses > 0; guesses--) {
    const at = below(questions.length);
    const [{ self, isWritten }, { key, question }] = [questions[at]!, asked[at]!];
    const [answer, words] = guess(questions[at]!, question, writer);
    if (isWritten) {
      pupil = withWork(pupil, key, { tries: [[words]], hints: 0 });
      script.isHandedIn &&= script.drafts.get(self) === answer;
      script.drafts.set(self, answer);
      continue;
    }
    const option = askOf(at)?.options.find(({ text }) => text === words);
    const answers = { [question.fields[0]!.name]: option ? valueOf(option) : words };
    const typed = act(question, pupil.works[key] ?? UNTRIED, { type: "type", answers }, mode);
    pupil = withWork(pupil, key, act(question, typed, { type: "check" }, mode));
    script.drafts.set(self, answer);
    if (!isHomework) model.check(script, self);
  }
  const isDone = below(3) > 0;
  if (isDone) pupil = handedIn(pupil, name, lesson, asked);
  BROWSER_STORE.save(workOf(lesson), [pupil, ...others], asked);
  if (!isDone) return undefined;
  return {
    ...model.handIn(script, edition, time),
    code: writeHandIn(lesson, pupil),
    pupil: pupil.id,
    sitAgain(later) {
      vi.setSystemTime(Date.now() + 60_000);
      return sit(device, name, link, writer, later);
    },
  };
}
