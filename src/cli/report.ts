import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { checkBackupSize, isBackup, merge, readBackup } from "#classroom/report/backup.ts";
import {
  pileFor,
  readCatalogue,
  readHandIns,
  readText,
  shelfOf,
  textKey,
  versionKey,
  type Piece,
} from "#classroom/report/catalogue.ts";
import { checkListSize, readClassList } from "#classroom/report/class-list.ts";
import { addingList } from "#classroom/report/classes.ts";
import { collect } from "#classroom/report/collect.ts";
import { asAnother, sayingSame } from "#classroom/report/decisions.ts";
import { sortInbox } from "#classroom/report/inbox.ts";
import { gather, type Haul } from "#classroom/report/intake/gather.ts";
import { checkTotalSize } from "#classroom/report/intake/unwrap.ts";
import { describeBroken, describeHeld, noticeOf, type Notice } from "#classroom/report/notices.ts";
import { openBook } from "#classroom/report/open.ts";
import {
  edit,
  keysUnder,
  recordsInMemory,
  removing,
  type Records,
} from "#classroom/report/records.ts";
import { tableOf, workbookOf } from "#classroom/report/table.ts";
import { versionOf, versionsOf } from "#classroom/report/versions.ts";
import { readLesson, type Lesson } from "#lessons/lesson.ts";
import { isReworded } from "#lessons/problem.ts";
import { sum } from "#maths/lists.ts";
import { InputError } from "#readers/text/input-error.ts";
import { say } from "#words/message.ts";
import { writeCsv } from "#words/write-csv.ts";
import { UsageError } from "./usage-error.ts";

export interface ReportOptions {
  /** Says that the hand-ins which do not match are for this lesson. */
  readonly same?: boolean;
  /** The file of a class list. */
  readonly class?: string;
  /** Where to write the table as a workbook. */
  readonly xlsx?: string;
  readonly force?: boolean;
}

const STARTED = Date.now();

/** A folder stands for the files in it. */
function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new UsageError(`There is no file ${path}.`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesAt(join(path, name)));
}

function isBackupFile(path: string): boolean {
  // A pipe can be read only once.
  if (!statSync(path).isFile()) return false;
  const [start, file] = [new Uint8Array(100), openSync(path, "r")];
  readSync(file, start);
  closeSync(file);
  return isBackup(start);
}

function read(files: readonly string[]): Promise<Haul> {
  return gather(files.map((name) => ({ name, bytes: readFileSync(name) })));
}

function tell(notices: readonly Notice[]): void {
  for (const { words } of notices) console.error(say(words));
}

/** Files everything, and gives the id of the lesson in the first file, if that is one. */
async function takeIn(records: Records, paths: readonly string[]): Promise<string | undefined> {
  const all = paths.flatMap(filesAt);
  const backups = all.filter(isBackupFile);
  const files = all.filter((file) => !backups.includes(file));
  checkTotalSize(sum(files.map((file) => statSync(file).size)));
  for (const file of backups) {
    checkBackupSize(statSync(file).size);
    await records.write(merge(await records.read(""), readBackup(readFileSync(file))));
  }
  await sortInbox(records);

  const firsts = filesAt(paths[0]!).filter((file) => files.includes(file));
  const hauls = [await read(firsts), await read(files.slice(firsts.length))] as const;
  for (const { broken, notices } of hauls) tell([...broken.map(describeBroken), ...notices]);
  const [{ lessons, entries, broken }] = hauls;
  // The hand-ins of a plain set carry their lesson, and so does a file saved from the report.
  const [named] = entries.length === 0 ? lessons : [];
  if (!named && entries.length + broken.length === 0 && firsts.length > 0) {
    throw new UsageError(`${paths[0]} is not a lesson with questions. Give the lesson first.`);
  }
  for (const haul of hauls) {
    const { again } = await collect(records, haul, { now: STARTED });
    tell(
      noticeOf(
        "duplicate",
        again.map(({ handIn }) => handIn.name),
      ),
    );
  }
  return named && insistOn(records, named);
}

/** Of a file with another key and other prose, the page would ask. Here its hand-ins are held. */
async function partOtherWeeks(records: Records, lesson: Lesson): Promise<void> {
  for (const other of [...(await versionsOf(records, lesson.id)).values()].flat()) {
    const isRival = other.mayCorrect === other.id && other.time >= STARTED;
    if (isRival && isReworded(lesson, (await readText(records, other))!.lesson))
      await records.write((await asAnother(records, other, STARTED)).edits);
  }
}

/** The lesson that was named has the key, whatever other copies came with the hand-ins. */
async function insistOn(records: Records, text: string): Promise<string> {
  const lesson = readLesson(text);
  await partOtherWeeks(records, lesson);
  const kin = await versionsOf(records, lesson.id);
  const version = versionOf(text, lesson, STARTED, shelfOf(pileFor(lesson), kin));
  if (!version.hasKey) return version.id;
  // A later correction stays, so that the teacher hears of it.
  const others = (kin.get(version.id) ?? []).map((other) =>
    other.revision > version.revision
      ? edit(versionKey(other), { ...other, isQuoted: true })
      : ([versionKey(other), undefined] as const),
  );
  const own = [edit(versionKey(version), version), edit(textKey(version), { text, time: STARTED })];
  await records.write(new Map([...others, ...removing([`same/${version.id}`]), ...own]));
  return version.id;
}

/** The piece that can be marked and has the most hand-ins. */
async function fullest(records: Records): Promise<string | undefined> {
  const catalogue = await readCatalogue(records);
  const counts = new Map<Piece, number>();
  for (const piece of catalogue.pieces.filter(({ version }) => version)) {
    const folders = piece.piles.map((pile) => `hand-in/${pile}/`);
    counts.set(piece, (await keysUnder(records, folders)).length);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0].id;
}

/** Names the hand-ins that this lesson does not mark, or with `--same` takes them in. */
async function settleOthers(records: Records, id: string, isSame?: boolean): Promise<void> {
  const catalogue = await readCatalogue(records);
  let isAnyHeld = false;
  for (const piece of catalogue.pieces.filter((own) => own.id !== catalogue.homeOf(id))) {
    const entries = await readHandIns(records, catalogue, piece);
    // What a backup holds for its other lessons is no news, and a plain set says what it is.
    const names = entries.flatMap(({ added, handIn }) => (added >= STARTED ? handIn.name : []));
    const isSet = entries.some(({ handIn }) => handIn.source);
    if (names.length === 0) continue;
    if (isSame && !isSet) await records.write(sayingSame(piece.id, id, STARTED));
    else tell([describeHeld(piece, id, names)]);
    isAnyHeld ||= !isSame && !isSet;
  }
  if (isAnyHeld)
    console.error("If those are for this lesson, as it was before an edit, add --same.");
}

/** The id of the class, which is then the only one. */
async function takeList(records: Records, file: string): Promise<string> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  checkListSize(statSync(file).size);
  const { names, leftOut } = await readClassList(readFileSync(file));
  tell(noticeOf("list-left-out", leftOut));
  const { id, edits } = addingList([], file, names, STARTED);
  await records.write(new Map([...removing(await records.keys("class/")), ...edits]));
  return id;
}

async function markFiles(paths: readonly string[], options: ReportOptions): Promise<string> {
  const records = recordsInMemory();
  const piece = (await takeIn(records, paths)) ?? (await fullest(records));
  if (!piece) throw new UsageError("Give the lesson first: oddswap report LESSON FILE…");
  await settleOthers(records, piece, options.same);
  if (options.same) {
    const { ahead = [], unproved = [] } =
      (await openBook(records, { piece, roster: "" })).report ?? {};
    await records.write(sayingSame(piece, piece, STARTED, [...ahead, ...unproved]));
  }
  const roster = options.class === undefined ? "" : await takeList(records, options.class);
  const { report } = await openBook(records, { piece, roster, leavesWords: true });
  if (!report) {
    throw new UsageError(
      "That is the pupils’ copy of the homework, which has no key. Give your own copy first.",
    );
  }
  tell([
    ...report.notices,
    ...noticeOf(
      "not-listed",
      report.strangers.map(({ name }) => name),
    ),
  ]);
  if (report.notices.some(({ code }) => code === "no-board"))
    console.error("If those are for this lesson, add --same.");
  if (report.rows.length + report.missing.length === 0) {
    throw new UsageError(
      report.ahead.length > 0
        ? "Give the corrected lesson first, or add --same to mark with this one."
        : report.unproved.length > 0
          ? "Nothing was marked."
          : "There is no hand-in for this lesson.",
    );
  }
  const table = tableOf(report);
  if (options.xlsx)
    writeFileSync(options.xlsx, new Uint8Array(await (await workbookOf(table)).arrayBuffer()));
  return writeCsv(table);
}

/** The `report` command. It returns the CSV, and writes its notices to the error stream. */
export async function reportCsv(paths: readonly string[], options: ReportOptions): Promise<string> {
  const { xlsx, force } = options;
  if (paths.length === 0) throw new UsageError("report needs files: oddswap report LESSON FILE…");
  if (xlsx === "") throw new UsageError("--xlsx needs the name of a file to write.");
  if (xlsx && existsSync(xlsx) && !force) {
    throw new UsageError(`${xlsx} exists already. Add --force to replace it.`);
  }
  return markFiles(paths, options).catch((error) => {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  });
}
