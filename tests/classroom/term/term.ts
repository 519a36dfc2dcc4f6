// One term: each action is done through the real composer, devices and report, and to the model.
import { expect } from "vitest";
import { merge, readBackup, writeBackup } from "#classroom/report/backup.ts";
import { collect } from "#classroom/report/collect.ts";
import { asAnother, asCorrected, leavingOut, ruling } from "#classroom/report/decisions.ts";
import { weakPoints, writeFollowUp } from "#classroom/report/follow-up.ts";
import { gather } from "#classroom/report/intake/gather.ts";
import { openBook } from "#classroom/report/open.ts";
import { recordsInMemory } from "#classroom/report/records.ts";
import { readDraft } from "#classroom-ui/teacher/drafts.ts";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { workOf } from "#lessons/problem.ts";
import { giveBackSource, pupilSource } from "#lessons/pupils-copy.ts";
import { lostChoices, withRewording } from "#lessons/revise.ts";
import { markAgain } from "../../../components/tools/composer/mark-again.ts";
import { Session } from "../../../components/tools/composer/session.ts";
import { audit } from "./audit.ts";
import { fileActions } from "./files.ts";
import { countedFor, isAhead, newWork, WRITTEN_MARKS } from "./model.ts";
import type { Edition, Link, Ruling, Sheet, Work } from "./model.ts";
import { newDevice, sit, type Posted } from "./pupils.ts";
import { newWriter, textOf } from "./writing.ts";

interface Draft {
  session: Session;
  edition: Edition;
}

const OFTEN = {
  ...{ sit: 16, correct: 5, deliver: 4, collect: 4, mark: 4, rewriteFile: 3 },
  ...{ giveBack: 2, followUp: 2, writeFile: 2, upgrade: 2, correctFile: 2 },
};

export function newTerm(random: () => number) {
  const writer = newWriter(random);
  const { below, pick, edited } = writer;
  /** Mostly one of the last few, so that things happen to the same lesson. */
  const recent = <Item>(items: Item[]) => pick(items.slice(below(5) ? -2 : 0));
  const devices = [newDevice(), newDevice()];
  const [drafts, links]: [Draft[], Link[]] = [[], []];
  const [posted, delivered] = [[] as Posted[], new Set<Posted>()];
  /** For a file in which only a typo was mended, the text that it was. */
  const mendedFrom = new Map<Work, Edition>();
  const ids = new Map<Work, string>();
  const rulings = new Map<string, Map<object, Ruling>>();
  const seen = new Set<unknown>();
  let [records, backup, time] = [recordsInMemory(), undefined as Uint8Array | undefined, 0];

  function giveOut(text: string, sheet: Sheet, work = newWork(), rank = 0): Edition {
    const edition = { work, sheet, text, rank, time: ++time };
    links.push({ edition, isGivenBack: false, source: pupilSource(text) });
    const id = workOf(readLesson(text));
    expect([...ids].flatMap(([own, other]) => (other === id ? [own] : []))).toEqual(
      ids.has(work) ? [work] : [],
    );
    ids.set(work, id);
    return edition;
  }

  function giveAsNew(session: Session, sheet: Sheet): Edition {
    // The link may have been taken from the deck, just before.
    const early = session.written();
    session.giveAsNew(true);
    return giveOut(below(2) ? early : session.written(), sheet);
  }

  /** Adds a message to the report, and answers whatever it then asks. */
  async function add(message: string, edition?: Edition) {
    const haul = await gather([{ name: "message.txt", bytes: Buffer.from(message) }]);
    const [arrived] = (await collect(records, haul, { now: Date.now() })).lessons;
    if (!edition) return;
    const { work } = edition;
    const { markbook } = work;
    const isNews =
      edition.time > (markbook.own?.time ?? 0) &&
      markbook.works.at(-1) === work &&
      edition.rank >= (markbook.own?.rank ?? 0);
    if (isNews) markbook.own = edition;
    work.filed = Math.max(work.filed ?? 0, edition.rank);
    const { catalogue, undecided } = await openBook(records, { piece: arrived!.id });
    if (!undecided) return;
    const earlier = mendedFrom.get(work);
    const its = earlier?.work.markbook;
    if (undecided.mayCorrect === undecided.id) {
      seen.add("asked which key");
      await records.write(
        isNews ? asCorrected(catalogue, undecided, Date.now()) : leavingOut(undecided),
      );
    } else if (
      its?.own === earlier &&
      its?.works.length === 1 &&
      undecided.mayCorrect === catalogue.homeOf(ids.get(earlier!.work)!)
    ) {
      seen.add("said the same");
      await records.write(asCorrected(catalogue, undecided, Date.now()));
      markbook.works.unshift(earlier!.work);
      earlier!.work.markbook = markbook;
    } else await records.write((await asAnother(records, undecided, Date.now())).edits);
  }

  async function deliver(done?: Posted) {
    if (!done) return;
    posted.push(done);
    delivered.add(done);
    await add(done.code);
  }

  const linkTo = ({ source }: Link) => `https://example.org/embed/lesson/#?source=${source}`;
  const hasKey = ({ edition: { sheet }, isGivenBack }: Link) =>
    isGivenBack || !sheet.isHomework || sheet.questions.every((own) => own.seed || own.isWritten);
  const marked = () => [...ids.keys()].filter(({ markbook }) => markbook.own);

  const actions = {
    write() {
      const [session, sheet] = [new Session(), writer.sheet()];
      session.retype(textOf(sheet));
      drafts.push({ session, edition: giveAsNew(session, sheet) });
    },
    async correct() {
      const draft = recent(drafts);
      if (!draft) return;
      const { session, edition: before } = draft;
      let { sheet } = before;
      const others = [
        "key",
        "typo",
        "order",
        "homework",
        "prose",
        "cards",
        "add",
        "remove",
        "move",
        "redeal",
      ] as const;
      const ofChoices = pick(["reword", "reword", "replace", "revive", "revive", "key"] as const);
      for (const how of [ofChoices, pick(others), pick(others)]) {
        // A question taken out and another put in its very words could only be the same one.
        const next = edited(sheet, how);
        const isBack = ({ self, words }) =>
          before.sheet.questions.some((own) => own.words === words && own.self !== self);
        if (!next.questions.some(isBack)) session.retype(textOf((sheet = next)));
      }
      const { isChanged, given, text: corrected } = session.standing()!;
      let text = corrected;
      if (!isChanged) return expect(textOf(sheet)).toBe(textOf(before.sheet));
      for (const lost of lostChoices(given.text, text)) {
        const { self, choices } = sheet.questions.find(
          ({ words }) => words === lost.block.ask.question,
        )!;
        const old = before.sheet.questions.find((own) => own.self === self)!.choices;
        const [choice] = old.find(([, words]) => words === lost.option.text)!;
        const words = choices.find(([own]) => own === choice)?.[1];
        if (words)
          text = withRewording(
            text,
            lost,
            lost.candidates.find((own) => own.text === words)!,
          );
      }
      session.give(text);
      const { work } = before;
      draft.edition = giveOut(session.written(), sheet, work, time + 1);
      // It may have been corrected on another computer.
      if (work.markbook.works.length === 1 && below(3) === 0) {
        await add(before.text, before);
        return deliver(await sit(pick(devices), `Di ${time}`, links.at(-1)!, writer, ++time));
      }
      await markAgain(records, session.given!);
      [work.markbook.own, work.filed] = [draft.edition, draft.edition.rank];
    },
    reuse() {
      const draft = recent(drafts);
      if (!draft) return;
      const sheet = edited(draft.edition.sheet, pick(["board", "prose", "cards"] as const));
      draft.session.retype(textOf(sheet));
      draft.edition = giveAsNew(draft.session, sheet);
    },
    copy() {
      const draft = recent(drafts);
      if (!draft) return;
      const session = new Session();
      session.resume(readDraft(draft.session.id));
      session.copy();
      const { sheet } = draft.edition;
      const sets = questionBlocks(readLesson(session.plan.text)) as any[];
      const questions = sheet.questions.map((own, at) =>
        own.seed ? { ...own, seed: sets[at].set.seed } : own,
      );
      drafts.push({ session, edition: giveAsNew(session, { ...sheet, questions }) });
    },
    reload() {
      for (const draft of drafts) {
        const kept = JSON.parse(JSON.stringify(readDraft(draft.session.id)));
        (draft.session = new Session()).resume(kept);
      }
    },
    ...fileActions({
      writer,
      devices,
      drafts,
      links,
      posted,
      ids,
      mendedFrom,
      seen,
      giveOut,
      add,
      recent,
      correct: () => actions.correct(),
      tick: () => ++time,
    }),
    async followUp() {
      const work = recent(marked());
      const report = work && (await openBook(records, { piece: ids.get(work) })).report;
      const all = report && (await weakPoints(report));
      const points = all?.filter(({ parts }) => parts.every(({ name }) => name === "ask"));
      if (!points?.length || seen.has(work.markbook)) return;
      seen.add(work.markbook).add("followed up");
      const session = new Session();
      session.open(writeFollowUp(report!.marker.lesson, "Boards", points));
      const { sheet } = work.markbook.own!;
      const questions = questionBlocks(readLesson(session.written())).map(({ ask }: any) =>
        sheet.questions.find(({ words }) => words === ask.question)!,
      );
      expect(session.written()).toContain(sheet.board);
      expect(session.written()).toContain(sheet.cards);
      giveOut(session.written(), { ...sheet, isHomework: false, hasTypedIds: false, questions });
    },
    async sit() {
      const link = pick(links.slice(below(5) ? -4 : 0));
      const done = link && (await sit(pick(devices), pick(["Ada", "Bo"]), link, writer, ++time));
      if (done) posted.push(done);
    },
    async deliver() {
      const some = posted.filter((own) => below(delivered.has(own) ? 12 : 2) === 0);
      if (some.length === 0) return;
      const link = below(2) ? pick(links) : undefined;
      await add([...some.map(({ code }) => code).reverse(), link ? linkTo(link) : ""].join("\n\n"));
      for (const own of some) delivered.add(own);
      if (link && hasKey(link)) link.edition.work.markbook.quoted.push(link.edition);
    },
    async collect() {
      const link = below(2) ? recent(links) : pick(links);
      if (!link) return;
      if (hasKey(link) && below(2)) await add(linkTo(link), link.edition);
      else await add(link.edition.text, link.edition);
    },
    /** Marks some words, or overrules a mark. */
    async mark() {
      const handIns = [...delivered].filter(({ edition }) => edition.work.markbook.own);
      const key = recent(handIns)?.edition.work.markbook.own;
      const report = key && (await openBook(records, { piece: ids.get(key.work) })).report;
      const row = report && pick(report.rows);
      if (!row) return;
      const { questions } = key.sheet;
      const question = questions.find(({ isWritten }) => isWritten) ?? pick(questions);
      const own = handIns.filter(
        (one) => row.entries.some(({ code }) => code === one.code) && !isAhead(one, key),
      );
      const counted = countedFor(question, own);
      if (!counted) return;
      const marks = below(question.isWritten ? WRITTEN_MARKS + 1 : 2);
      await records.write(ruling([row.cells[questions.indexOf(question)]!], { marks }, Date.now()));
      const given = rulings.get(row.handIn.id) ?? new Map();
      given.set(question.self, { marks, answer: counted.answers.get(question.self) });
      rulings.set(row.handIn.id, given);
      seen.add(question.isWritten ? "marked words" : "overruled");
      // The pupil may come back, and change what has just been marked.
      await deliver(await own.at(-1)!.sitAgain?.(++time));
    },
    async giveBack() {
      const edition = recent(marked())?.markbook.own;
      if (!edition?.sheet.isHomework) return;
      const { source } = await openBook(records, { piece: ids.get(edition.work) });
      links.push({ edition, isGivenBack: true, source: giveBackSource(source!.text) });
      seen.add("given back");
    },
    /** An old backup is restored over today's work, or today's onto a new computer. */
    async backUp() {
      const today = Buffer.from(writeBackup(await records.read("")).join(""));
      if (!backup || below(2)) [records, backup] = [recordsInMemory(), today];
      await records.write(merge(await records.read(""), readBackup(backup!)));
    },
  };

  const lots = Object.keys(actions).flatMap((name) => Array(OFTEN[name] ?? 1).fill(name));
  return {
    actions,
    audit: () => audit(records, [...delivered], ids, rulings, seen),
    seen,
    next: (): keyof typeof actions => pick(lots),
  };
}
