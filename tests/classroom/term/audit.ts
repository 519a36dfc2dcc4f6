import { expect } from "vitest";
import { readCatalogue, readHandIns } from "#classroom/report/catalogue.ts";
import { openBook } from "#classroom/report/open.ts";
import type { Records } from "#classroom/report/records.ts";
import type { Report } from "#classroom/report/report.ts";
import { isAhead, markOf, marksOf, type Ruling, type Work } from "./model.ts";
import type { Posted } from "./pupils.ts";

const isOld = ({ code }: Posted) => code.startsWith("ODDSWAP1");

function shown({ outcome, isWaiting, got }) {
  if (outcome === "not-set") return "not set";
  if (isWaiting) return got === undefined ? "held" : `${got}, to look at`;
  return got ?? "blank";
}

/** A code of version 1 may stand under a twin lesson only with the marks that its own would give. */
function expectOwnMarks({ pupil, edition, answers }: Posted, { rows }: Report) {
  const { cells } = rows.find(({ handIn }) => handIn.id === pupil)!;
  const own = edition.sheet.questions.map((asked) => markOf(asked, answers.get(asked.self)));
  const count = (marks: unknown[], mark: unknown) => marks.filter((one) => one === mark).length;
  expect([count(cells.map(shown), 1), count(own, "held")]).toEqual([count(own, 1), 0]);
}

/** Every hand-in is in one piece of work, and has the model's marks or is held. */
export async function audit(
  records: Records,
  delivered: Posted[],
  ids: Map<Work, string>,
  rulings: Map<string, Map<object, Ruling>>,
  seen: Set<unknown>,
) {
  const catalogue = await readCatalogue(records);
  const found: string[] = [];
  for (const piece of catalogue.pieces) {
    const codes = (await readHandIns(records, catalogue, piece)).map(({ code }) => code);
    found.push(...codes);
    const all = delivered.filter(({ code }) => codes.includes(code));
    if (all.length === 0) continue;
    if (!piece.version && all.every(isOld)) {
      if (catalogue.fitsOf(piece.id).length > 1) seen.add("version 1 held");
      continue;
    }
    const works = [...ids].filter(([, id]) => catalogue.homeOf(id) === piece.id);
    const [markbook, other] = new Set(works.map(([work]) => work.markbook));
    expect(other, "two pieces of work in one report").toBeUndefined();
    if (piece.id.includes(".")) seen.add("other cards");
    const { report } = await openBook(records, { piece: piece.id });
    const isMarked = ({ code }: Posted) =>
      report?.rows.some(({ entries }) => entries.some((own) => own.code === code));
    const isNamed = ({ code }: Posted) => report?.unproved.some((own) => own.code === code);
    if (all.some((own) => isNamed(own) && !isMarked(own))) seen.add("no board");
    if (all.some((own) => isNamed(own) && isMarked(own))) seen.add("same key");
    const strays = all.filter(({ edition }) => edition.work.markbook !== markbook);
    expect(strays.filter((own) => !isOld(own))).toEqual([]);
    for (const stray of strays.filter(isMarked)) expectOwnMarks(stray, report!);
    const handIns = all.filter((own) => !strays.includes(own) && (isMarked(own) || !isNamed(own)));
    const keys = markbook!.own ? [markbook!.own] : markbook!.quoted;
    expect(Boolean(report), "whether it can be marked").toBe(keys.length > 0);
    seen.add(report ? "marked" : "held");
    if (!report) continue;
    if (handIns.some(isOld)) seen.add("version 1 marked");
    if (report.ahead.length > 0) seen.add("ahead");
    if (markbook!.own?.sheet.hasTypedIds) seen.add("typed ids");
    if (markbook!.own?.sheet.questions.some(({ isOwn }) => isOwn)) seen.add("own set");
    const isOurs = ({ handIn }) => !strays.some(({ pupil }) => pupil === handIn.id);
    const rows = report.rows
      .filter(isOurs)
      .map(({ handIn, cells }) => [handIn.id, cells.map(shown)]);
    if (JSON.stringify(rows).includes("to look at")) seen.add("changed since marked");
    const wanted = keys.map((key) => {
      const marked = handIns.filter((own) => !isAhead(own, key));
      return marksOf(key.sheet, [...Map.groupBy(marked, ({ pupil }) => pupil)], rulings);
    });
    // Until the teacher adds a text, it is marked with one that a pupil's message quoted.
    if (keys[1]) expect(wanted).toContainEqual(Object.fromEntries(rows));
    else expect(Object.fromEntries(rows)).toEqual(wanted[0]);
  }
  expect(found.sort()).toEqual(delivered.map(({ code }) => code).sort());
}
