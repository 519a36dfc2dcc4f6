import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Book } from "#classroom/report/open.ts";
import type { Row } from "#classroom/report/rows.ts";
import { slipFor } from "#classroom/report/slips.ts";
import { writeSlip } from "#classroom/slip.ts";
import { AskAboutAside } from "#frame/share/aside.tsx";
import { CopyBox } from "#frame/share/copy-box.tsx";
import { Ways } from "#frame/share/give.tsx";
import { useReach } from "#frame/share/reach.ts";
import shareCss from "#frame/share/share.css?inline";
import { fileNameOf } from "#lessons/file.ts";
import { giveBackSource } from "#lessons/pupils-copy.ts";
import { sum } from "#maths/lists.ts";
import { outcomeOf } from "#readers/text/attempt.ts";
import { InputError } from "#readers/text/input-error.ts";
import { pageLink, translatedLink, withLanguage } from "#runtime/links.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { downloadCsv } from "#ui/download.ts";
import { Loading } from "#ui/loading.tsx";
import { Choice, Select } from "#ui/options.tsx";
import { fitsQrCode, isDenseQrCode, QrCode } from "#ui/qr-code.tsx";
import { formatNumber } from "#words/format.ts";
import { say, t } from "#words/message.ts";
import { breathe } from "./actions.ts";
import css from "./give-back.css?inline";
import { titleOf } from "./names.ts";
import { useFound } from "./use-found.ts";

interface Addressed {
  readonly row: Row;
  readonly link: string;
  /** The fullest that a printed code can hold, if any. */
  readonly scanned?: string;
}

async function addressed(
  { report, piece }: Book,
  page: string,
  title: string,
): Promise<Addressed[]> {
  const all: Addressed[] = [];
  for (const row of report!.rows) {
    await breathe();
    // After the #, so that no server sees a pupil's marks.
    const linkOf = async (isBrief?: boolean): Promise<string> =>
      `${page}#?slip=${writeSlip(await slipFor(report!, row, piece!.title || title, isBrief))}`;
    const link = await linkOf();
    const scanned = isDenseQrCode(link) ? await linkOf(true) : link;
    all.push({
      row,
      link,
      scanned: fitsQrCode(scanned) && page.startsWith("http") ? scanned : undefined,
    });
  }
  return all;
}

function Printed({ title, slip: { row, scanned } }: { title: string; slip: Addressed }): VNode {
  const set = [...row.cells.entries()].filter(([, { outcome }]) => outcome !== "not-set");
  return (
    <div class="report-slip" data-dense={(scanned && isDenseQrCode(scanned)) || undefined}>
      <div class="column">
        <h3>
          <bdi>{row.name}</bdi>
        </h3>
        <p>
          {t("{title}: {score, number} out of {outOf, number}", {
            title,
            score: row.score,
            outOf: row.outOf,
          })}
        </p>
        <p class="report-slip-marks">
          {set.map(([at, { got, outOf }]) => (
            <span>
              <b>{t("Q{number}", { number: at + 1 })}</b>{" "}
              {got === undefined ? "–" : `${formatNumber(got)}/${formatNumber(outOf)}`}
            </span>
          ))}
        </p>
        {set.map(
          ([at, { ruling }]) =>
            ruling?.comment && (
              <p>
                <b>{t("Q{number}", { number: at + 1 })}</b> {ruling.comment}
              </p>
            ),
        )}
        <p class="note">
          {scanned ? t("Scan this for the solutions.") : t("Ask your teacher for the solutions.")}
        </p>
      </div>
      {scanned && <QrCode address={scanned} label={t("QR code")} />}
    </div>
  );
}

/** Draws the slips for the printer alone, and prints them. */
function Printing({
  title,
  slips,
  onDone,
}: {
  title: string;
  slips: readonly Addressed[];
  onDone(): void;
}): VNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const report = root.current!.closest(".report")!;
    report.classList.add("report-printing-slips");
    addEventListener("afterprint", onDone, { once: true });
    print();
    return () => report.classList.remove("report-printing-slips");
  }, []);
  return (
    <div ref={root} class="report-slips">
      {slips.map((slip) => (
        <Printed title={title} slip={slip} />
      ))}
    </div>
  );
}

function Slips({
  slips,
  title,
  isFile,
  onPrint,
}: {
  slips: readonly Addressed[];
  title: string;
  /** Whether the links lead to a disk. */
  isFile: boolean;
  onPrint(): void;
}): VNode {
  const [id, choose] = useState(slips[0]?.row.id);
  const chosen = slips.find(({ row }) => row.id === id);
  const save = (): void =>
    downloadCsv(fileNameOf(title, "-slips.csv"), [
      ["name", "link"],
      ...slips.map(({ row, link }) => [row.name, link]),
    ]);
  return (
    <>
      <p>
        {t(
          "A slip has one pupil’s marks, your comments, the solutions and one more question. It has nothing about anybody else.",
        )}
      </p>
      <div class="row">
        <Button onClick={onPrint}>{isFile ? t("Print") : t("Print them, with QR codes")}</Button>
        <Button icon="download" onClick={save}>
          {t("Save all the links")}
        </Button>
      </div>
      <Select
        label={t("Pupil")}
        options={slips.map(({ row }) => [row.id, row.name])}
        value={id}
        onChange={choose}
      />
      {chosen && (
        <CopyBox label={t("The link for {name}", { name: chosen.row.name })} text={chosen.link} />
      )}
    </>
  );
}

/** The two ways back: one link that opens a homework's marking, and a slip for each pupil. */
export function GiveBack({ book, onClose }: { book: Book; onClose(): void }): VNode {
  useStyles(shareCss);
  useStyles(css);
  const { site, isFile, warning } = useReach();
  const [report, { text, lesson }] = [book.report!, book.source!];
  const title = say(titleOf(book.piece!));
  const page = translatedLink(site, "slip/");
  const { found: slips, retry } = useFound(() => addressed(book, page, title), [report, page]);
  const [settled, settle] = useState(text);
  const made = useMemo(
    () => lesson.mode === "homework" && outcomeOf(() => giveBackSource(settled)),
    [settled],
  );
  const source = typeof made === "string" && made;
  const isRuled =
    report.rows.some(({ cells }) => cells.some(({ ruling }) => ruling)) || book.accepted.length > 0;
  const [way, setWay] = useState(source && !isRuled ? "link" : "slips");
  const [isPrinting, setPrinting] = useState(false);
  const count = sum(report.columns.map(({ waiting }) => waiting));
  if (isPrinting)
    return <Printing title={title} slips={slips!} onDone={() => setPrinting(false)} />;
  return (
    <Dialog title={t("Give back")} onClose={onClose}>
      {source && (
        <Choice
          label={t("How")}
          options={[
            ["link", t("One link for the class")],
            ["slips", t("A slip for each pupil")],
          ]}
          value={way}
          onChange={setWay}
        />
      )}
      {source && way === "link" ? (
        <>
          <p>
            {t(
              "On the device where a pupil did the homework, this link opens their marking and the solutions. Your own marks and comments are only on the slips.",
            )}
          </p>
          <CopyBox
            label={t("The link that gives it back")}
            text={`${pageLink(site, "embed/lesson/")}#?${new URLSearchParams(withLanguage({ source }))}`}
          />
          <Fold title={t("If they had it as a file, or the link is too long")}>
            <div class="share column">
              <Ways name="lesson" state={{ source }} />
            </div>
          </Fold>
        </>
      ) : slips ? (
        <Slips slips={slips} title={title} isFile={isFile} onPrint={() => setPrinting(true)} />
      ) : (
        <Loading retry={retry} />
      )}
      {made instanceof InputError && (
        <AskAboutAside
          source={settled}
          onSettle={settle}
          otherwise={
            <p class="note">
              {t("To give it back with one link for the class, first mend the lesson. {cause}", {
                cause: say(made.words),
              })}
            </p>
          }
        />
      )}
      {count > 0 && way === "slips" && (
        <p class="share-warning">
          {t(
            "{count, plural, one {# answer is} other {# answers are}} still to mark, and will show as not marked.",
            { count },
          )}
        </p>
      )}
      {lesson.mode === "homework" && report.awaited.length > 0 && (
        <p class="share-warning">
          {t(
            "This lets the answers out, and {count, plural, one {# pupil has} other {# pupils have}} yet to hand in.",
            { count: report.awaited.length },
          )}
        </p>
      )}
      {warning && <p class="share-warning">{warning}</p>}
    </Dialog>
  );
}
