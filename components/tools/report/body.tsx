import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { choosingClass } from "#classroom/report/classes.ts";
import type { WeakPoint } from "#classroom/report/follow-up.ts";
import type { Book } from "#classroom/report/open.ts";
import type { Report } from "#classroom/report/report.ts";
import { sum } from "#maths/lists.ts";
import { Button } from "#ui/button.tsx";
import { Select } from "#ui/options.tsx";
import { usePrinting } from "#ui/use-printing.ts";
import { formatDate, formatNumber, listInWords } from "#words/format.ts";
import { msg, say, t } from "#words/message.ts";
import type { BookProps } from "./actions.ts";
import { ClassPage } from "./class-page.tsx";
import { Foot } from "./foot.tsx";
import { Marks } from "./marks.tsx";
import { Mistakes } from "./mistakes.tsx";
import { labelsOf, titleOf } from "./names.ts";
import { Notices } from "./notices.tsx";
import { FollowUp, Outputs } from "./outputs.tsx";

/** In a live class nobody need hand in. */
const isLive = ({ rows }: Report): boolean => rows.some(({ entries }) => entries[0]!.isLive);

function summarise(report: Report): string {
  const { rows } = report;
  const [count, outOf] = [rows.length, sum(rows.map((row) => row.outOf))];
  if (count === 0 && report.ahead.length + report.unproved.length > 0) return "";
  if (count === 0) return t("Nobody has handed this in yet.");
  const handed = isLive(report)
    ? t("{count, plural, one {# pupil has} other {# pupils have}} worked on this.", { count })
    : t("{count, plural, one {# pupil has} other {# pupils have}} handed in.", {
        count,
      });
  const mean = formatNumber(sum(rows.map(({ score }) => score)) / outOf, { style: "percent" });
  return outOf ? `${handed} ${t("The average score is {mean}.", { mean })}` : handed;
}

function standing({ report, source, entries }: Book): string {
  const count = entries.length;
  if (report) return summarise(report);
  return source
    ? t(
        "This is the pupils’ copy of the homework, which has no key. To mark it, add your own file, or press Collect the marks in the composer.",
      )
    : t(
        "{count, plural, one {# hand-in is} other {# hand-ins are}} waiting. To mark them, add the lesson’s file or paste its link.",
        { count },
      );
}

function Missing({ report }: { report: Report }): VNode | null {
  const values = { count: report.awaited.length, names: report.awaited.map(({ name }) => name) };
  if (values.count === 0) return null;
  return (
    <p>
      {isLive(report)
        ? t("Not here ({count, number}): {names}.", values)
        : t("Not handed in ({count, number}): {names}.", values)}
    </p>
  );
}

function Menus({
  book,
  actions,
  onFollow,
}: BookProps & { onFollow(id: string): void }): VNode | null {
  const { catalogue, piece, roster, rosters } = book;
  const { pieces } = catalogue;
  const labels = useMemo(() => labelsOf(pieces), [pieces]);
  if (pieces.length < 2 && rosters.length === 0) return null;

  function chooseClass(id: string): void {
    const place = { piece: piece?.id, roster: id };
    const chosen = rosters.find((own) => own.id === id);
    if (!piece || !chosen) return actions.show(place);
    void actions.decide(
      msg("Showing this lesson for {name}.", { name: chosen.name }),
      (_, now) => ({
        edits: new Map([choosingClass(id, piece.id, now)]),
        place,
      }),
    );
  }

  return (
    <div class="controls report-menus">
      {pieces.length > 1 && (
        <Select
          label={t("Lesson")}
          options={pieces.map(({ id, version }) => [
            id,
            version
              ? labels.get(id)!
              : t("{label} (waiting for its lesson)", { label: labels.get(id)! }),
          ])}
          value={piece?.id}
          onChange={(id) => actions.show({ piece: id })}
        />
      )}
      {rosters.length > 0 && piece && (
        <Select
          label={t("Class")}
          options={[["", t("Everybody")], ...rosters.map(({ id, name }) => [id, name] as const)]}
          value={roster?.id ?? ""}
          onChange={chooseClass}
        />
      )}
      {rosters.length > 0 && (
        <Button onClick={() => onFollow((roster ?? rosters[0]!).id)}>{t("Across lessons")}</Button>
      )}
    </div>
  );
}

interface BodyProps extends BookProps {
  points: readonly WeakPoint[];
  onProject(key: string): void;
}

export function Body({ book, points, actions, onProject }: BodyProps): VNode {
  const { piece, report, entries, roster } = book;
  const { isPrinting, startPrinting } = usePrinting();
  const [followed, follow] = useState<string>();
  const isMarked = report && report.rows.length > 0;
  const inView = book.rosters.find(({ id }) => id === followed);
  if (inView) return <ClassPage book={book} actions={actions} roster={inView} onFollow={follow} />;
  return (
    <>
      <Menus book={book} actions={actions} onFollow={follow} />
      {piece && (
        <div class="row report-head">
          <div>
            <h2 dir="auto">{say(titleOf(piece))}</h2>
            <p>{standing(book)}</p>
            {isPrinting && (
              <p class="note">
                {[roster?.name, formatDate(piece.time)].filter(Boolean).join(", ")}
              </p>
            )}
          </div>
          {report && report.rows.length + report.missing.length > 0 && (
            <Outputs key={piece.id} book={book} actions={actions} onPrint={startPrinting} />
          )}
        </div>
      )}
      {!report && entries.length > 0 && (
        <p class="note">{listInWords(entries.map(({ handIn }) => handIn.name))}</p>
      )}
      {report && <Missing report={report} />}
      <Notices key={piece?.id} book={book} actions={actions} />
      {isMarked && (
        <div class="report-findings" key={`findings ${piece!.id}`}>
          <Mistakes report={report} onProject={onProject}>
            <FollowUp book={book} points={points} />
          </Mistakes>
          <Marks book={book} actions={actions} isPrinting={isPrinting} />
        </div>
      )}
      <Foot book={book} actions={actions} />
    </>
  );
}
