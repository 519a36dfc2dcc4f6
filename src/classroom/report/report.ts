import type { Mistake } from "#exercises/mistakes.ts";
import { describeFault } from "#lessons/faults.ts";
import { sum } from "#maths/lists.ts";
import { otherName } from "../match.ts";
import { nameKey } from "../pupil.ts";
import type { LessonQuestion } from "../score.ts";
import type { Filed } from "./catalogue.ts";
import type { Member, Seating } from "./classes.ts";
import type { Marker } from "./marker.ts";
import { notice, noticeOf, type Notice } from "./notices.ts";
import { addTo, type Breathe } from "./records.ts";
import { byTime, rowIdOf, rowOf, withCells, type Doubt, type Marking, type Row } from "./rows.ts";

export interface Column {
  readonly asked: LessonQuestion;
  /** How many marks have been given for it, and how many could have been. */
  readonly got: number;
  readonly outOf: number;
  /** How many answers need the teacher. */
  readonly waiting: number;
}

/** One mistake, across the class. It has a `mistake`, or the wrong `answer` to one `ask`. */
export interface Finding {
  readonly key: string;
  readonly mistake?: Mistake;
  readonly answer?: string;
  /** Everybody who made it, once each. */
  readonly rows: Row[];
  /** One try that shows it. */
  readonly example: { readonly row: Row; readonly column: number; readonly at: number };
}

export interface Report {
  readonly marker: Marker;
  readonly columns: readonly Column[];
  /** By name. */
  readonly rows: readonly Row[];
  /** Hand-ins that wait, unmarked, for the correction that they answer. */
  readonly ahead: readonly Filed[];
  /** Those that may be for another board or problem. Any of version 1 whose marks could depend on that wait too. */
  readonly unproved: readonly Filed[];
  /** Those on the class list who have no row. */
  readonly missing: readonly Member[];
  /** Those of them who have nothing waiting either. */
  readonly awaited: readonly Member[];
  /** Rows that are on no class list, while one is in view. */
  readonly strangers: readonly Row[];
  /** The commonest first. */
  readonly findings: readonly Finding[];
  readonly notices: readonly Notice[];
}

// One order on every device, so that the page and the command write the same file.
export const BY_NAME = new Intl.Collator("en", { numeric: true });

function findingsOf(rows: readonly Row[]): Finding[] {
  const findings = new Map<string, Finding>();
  for (const row of rows) {
    row.cells.forEach(({ slips }, column) => {
      for (const { mistake, answer, at } of slips) {
        const key = mistake ?? `${column}:${answer}`;
        const example = { row, column, at };
        if (!findings.has(key)) findings.set(key, { key, mistake, answer, rows: [], example });
        const made = findings.get(key)!.rows;
        if (made.at(-1) !== row) made.push(row);
      }
    });
  }
  return [...findings.values()].sort(
    (a, b) => b.rows.length - a.rows.length || a.example.column - b.example.column,
  );
}

/** A written question that was left blank costs its marks, once the teacher has begun to mark it. */
function withBlanksCounted(rows: readonly Row[], count: number): Row[] {
  const isBegun = Array.from({ length: count }, (_, at) =>
    rows.some(({ cells }) => cells[at]!.got !== undefined),
  );
  return rows.map((row) =>
    withCells(
      row,
      row.cells.map((cell, at) =>
        isBegun[at] && cell.outcome === "untried" ? { ...cell, got: cell.got ?? 0 } : cell,
      ),
    ),
  );
}

function noticesOf({ faults, lesson }: Marker, rows: readonly Row[]): Notice[] {
  const about = (code: Notice["code"], isSo: (row: Row) => unknown): Notice[] =>
    noticeOf(
      code,
      rows.filter(isSo).map(({ name }) => name),
    );
  function sharing(keyOf: (row: Row) => string): (row: Row) => boolean {
    const groups = new Map<string, Row[]>();
    for (const row of rows) addTo(groups, keyOf(row), row);
    return (row) => groups.get(keyOf(row))!.length > 1;
  }
  const isTwice = ({ entries }: Row): boolean => entries.filter((own) => !own.isLive).length > 1;
  const isHomework = ({ handIn }: Row): boolean => handIn.mode === "homework";
  const renamed = rows.flatMap(({ name, entries }) => {
    const other = otherName(entries[0]!.handIn);
    return other ? notice("begun-as", [name], { other }) : [];
  });
  return [
    ...faults
      .slice(0, 3)
      .map((fault) => notice("lesson-fault", [], { reason: describeFault(fault) })),
    ...about(
      "edited",
      (row) => row.unplaced.length > 0 || row.cells.some((own) => own.outcome === "not-set"),
    ),
    ...about("no-such-choice", ({ cells }) =>
      cells.some((own) => own.outcome === "unmarked" && own.isWaiting),
    ),
    ...about(
      "same-name",
      sharing((row) => row.member ?? nameKey(row.name)),
    ),
    ...about(
      "same-work",
      sharing((row) => row.handIn.id),
    ),
    ...about("first-counts", (row) => isTwice(row) && isHomework(row)),
    ...about("replaced", (row) => isTwice(row) && !isHomework(row)),
    ...renamed,
    ...about("other-set", ({ entries }) => otherName(entries[0]!.handIn) === ""),
    ...about("after-key", ({ handIn }) => handIn.isAfterKey),
    ...about(
      "practised",
      (row) =>
        lesson.mode === "homework" &&
        (!isHomework(row) || row.cells.some(({ work }) => work?.earlier)),
    ),
  ];
}

/** Marks a class. The order in which the hand-ins came makes no difference. */
export async function markClass(
  marking: Marking,
  entries: readonly Filed[],
  { seating, breathe }: { seating?: Seating; breathe?: Breathe } = {},
): Promise<Report> {
  const { marker } = marking;
  const pupils = new Map<string, Filed[]>();
  const seatOf = ({ handIn }: Filed): unknown => seating?.seatOf(rowIdOf(handIn));
  const doubted = new Map<Doubt, Filed[]>();
  let { isBehind } = marking;
  for (const entry of entries) {
    const doubt = marking.doubtOf(entry);
    isBehind ||= doubt === "later-revision";
    if (doubt && seatOf(entry) !== "elsewhere") addTo(doubted, doubt, entry);
    if (doubt !== "later-revision" && doubt !== "no-board")
      addTo(pupils, rowIdOf(entry.handIn), entry);
  }
  const having = (...doubts: Doubt[]): Filed[] => doubts.flatMap((own) => doubted.get(own) ?? []);
  const ahead = having("later-revision");
  const marked: Row[] = [];
  for (const [id, own] of pupils) {
    const seat = seating?.seatOf(id);
    if (seat === "elsewhere") continue;
    await breathe?.();
    marked.push({ ...rowOf(own, marking), ...(seat && { name: seat.name, member: seat.key }) });
  }
  marked.sort((a, b) => BY_NAME.compare(a.name, b.name) || byTime(a.entries[0]!, b.entries[0]!));

  const questions = marker.deal();
  const rows = withBlanksCounted(marked, questions.length);
  await breathe?.();
  const columns = questions.map((asked, at): Column => {
    const cells = rows.map((row) => row.cells[at]!);
    const counted = cells.filter(({ got }) => got !== undefined);
    return {
      asked,
      got: sum(counted.map(({ got }) => got!)),
      outOf: sum(counted.map(({ outOf }) => outOf)),
      waiting: cells.filter(({ isWaiting }) => isWaiting).length,
    };
  });
  await breathe?.();
  const seated = new Set(rows.map(({ member }) => member));
  const missing = seating?.roster.members.filter(({ key }) => !seated.has(key)) ?? [];
  const waiting = new Set(having("later-revision", "no-board").map(seatOf));
  return {
    marker,
    columns,
    rows,
    ahead,
    unproved: having("no-board", "same-key", "reworded"),
    missing,
    awaited: missing.filter((member) => !waiting.has(member)),
    strangers: seating ? rows.filter(({ member }) => !member) : [],
    findings: findingsOf(rows),
    notices: [
      ...(isBehind && ahead.length === 0 ? [notice("earlier-key", [])] : []),
      ...[...doubted].flatMap(([doubt, own]) =>
        noticeOf(
          doubt,
          own.map(({ handIn }) => handIn.name),
        ),
      ),
      ...noticesOf(marker, rows),
    ],
  };
}
