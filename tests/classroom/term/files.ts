// What a teacher does with files in a text editor, and with what version 1 left.
import { expect, vi } from "vitest";
import { readLesson } from "#lessons/lesson.ts";
import { workOf } from "#lessons/problem.ts";
import { Session } from "../../../components/tools/composer/session.ts";
import type { Edition } from "./model.ts";
import { sit, sitInVersion1 } from "./pupils.ts";
import { textOf } from "./writing.ts";

export function fileActions(term: any) {
  const {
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
    tick,
  } = term;
  const { below, pick, edited } = writer;
  const files: Edition[] = [];
  const actions = {
    async writeFile() {
      const sheet = { ...writer.sheet(), hasTypedIds: below(3) > 0 };
      files.push(giveOut(textOf(sheet), sheet));
      if (below(2)) await add(textOf(sheet), files.at(-1));
    },
    /** Work is left from version 1, perhaps for one of two weeks that differ only in their boards. */
    async upgrade() {
      const first = writer.sheet();
      const sheets = below(2) ? [first, edited(first, "board")] : [first];
      const weeks = sheets.map((sheet) => giveOut(textOf(sheet), sheet));
      const [device, name] = [pick(devices), `Cy ${tick()}`];
      const done = await sitInVersion1(device, name, pick(weeks), writer, tick());
      // The report may never get the week that the work was for.
      for (const week of below(3) ? weeks : [pick(weeks)]) await add(week.text, week);
      files.push(...weeks);
      if (weeks.length === 1) {
        actions.openFile();
        await term.correct();
        if (readLesson(links.at(-1).source).storedAs) seen.add("version 1 reworded");
      }
      vi.setSystemTime(Date.now() + 60_000);
      for (const link of links.slice(-weeks.length))
        posted.push(...[(await sit(device, name, link, writer, tick())) ?? []].flat());
      if (done) posted.push(done);
    },
    /** With no ids from the composer, the key, the mode, the prose and the order of choices play no part. */
    async correctFile() {
      const at = files.findLastIndex(({ text }) => !/^fingerprint:/m.test(text));
      if (at < 0) return;
      const how = pick(["key", "key", "order", "homework"] as const);
      const sheet = edited(edited(files[at]!.sheet, how), "prose");
      const old = files[at]!;
      files[at] = giveOut(textOf(sheet), sheet, old.work);
      if (below(2)) for (const own of [old, files[at]!]) await add(own.text, own);
    },
    /** In a text editor, which leaves any ids as they are. */
    async rewriteFile() {
      const old = (below(2) && files.pop()) || recent(drafts)?.edition;
      if (!old) return;
      const how = pick(["typo", "board", "cards", "cards"] as const);
      const sheet = edited(old.sheet, how);
      const text = old.sheet.questions.reduce(
        (own, { words }, at) => own.replace(`: ${words}\n`, `: ${sheet.questions[at]!.words}\n`),
        old.text.replaceAll(old.sheet.board, sheet.board).replace(old.sheet.cards, sheet.cards),
      );
      files.push(giveOut(text, sheet));
      const [device, name] = [pick(devices), `Ed ${tick()}`];
      for (const link of [links.findLast(({ edition }) => edition.work === old.work), links.at(-1)])
        posted.push(...[(await sit(device, name, link, writer, tick())) ?? []].flat());
      // Other cards are next week's, or else they mend a slip.
      if (how === "board" || (how === "cards" && below(3))) return;
      mendedFrom.set(files.at(-1)!.work, old);
      if (below(2)) for (const own of [old, files.at(-1)!]) await add(own.text, own);
    },
    openFile() {
      const file = files.pop();
      if (!file) return;
      const session = new Session();
      session.open(file.text);
      if (session.standing()!.isChanged) session.giveAsNew(true);
      expect(workOf(readLesson(session.written()))).toBe(ids.get(file.work));
      // From here on it is corrected in the composer, and is no longer a mended file.
      mendedFrom.delete(file.work);
      const sheet = { ...file.sheet, hasTypedIds: false };
      drafts.push({ session, edition: { ...file, sheet, text: session.written() } });
    },
  };
  return actions;
}
