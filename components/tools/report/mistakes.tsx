import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MISTAKES } from "#exercises/mistakes.ts";
import type { Finding, Report } from "#lessons/report/report.ts";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { NestedWidget } from "#ui/other-widget.tsx";
import { rich } from "#ui/rich.tsx";
import { Prose } from "#widgets/lesson/prose.tsx";
import { listInWords } from "#words/format.ts";
import { say, t } from "#words/message.ts";
import { Given, Judged, Posed, RightAnswer } from "./answer.tsx";

const FIRST_SHOWN = 3;
const NAMES_SHOWN = 30;

interface FindingProps {
  report: Report;
  finding: Finding;
}

function nameOf({ mistake, answer, example }: Finding): VNode | string {
  if (mistake) return say(MISTAKES[mistake].name);
  const values = { answer: <Prose text={answer!} inline />, number: example.column + 1 };
  return rich("Answered “{answer}” to question {number}", values);
}

/** A real answer, with no name. On the projector the class gets to find the mistake first. */
function Example({ report, finding }: FindingProps): VNode {
  const { row, column, at } = finding.example;
  const [isTold, setTold] = useState(!useWidget().projecting);
  const asked = report.marker.deal(row.handIn.seed)[column]!;
  const tried = row.cells[column]!.work!.tries[at]!;
  return (
    <div class="split">
      <Posed asked={asked} tried={tried} />
      <div class="column">
        <div class="report-try">
          <p class="label">{t("Somebody answered")}</p>
          <Given asked={asked} tried={tried} />
        </div>
        {isTold ? (
          [<Judged asked={asked} tried={tried} />, <RightAnswer asked={asked} />]
        ) : (
          <Button icon="eye" data-step="next" onClick={() => setTold(true)}>
            {t("Show what went wrong")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Remedy({ finding: { mistake } }: Pick<FindingProps, "finding">): VNode | null {
  return mistake ? <NestedWidget key={mistake} {...MISTAKES[mistake].remedy} /> : null;
}

/** All that the projector ever shows: examples and figures, and nobody's name. */
export function Slides({ report, from }: { report?: Report; from?: string }): VNode {
  const slides = (report?.findings ?? []).flatMap((finding) =>
    (finding.mistake ? [false, true] : [false]).map((isFigure) => ({ finding, isFigure })),
  );
  const [chosen, choose] = useState(
    Math.max(
      0,
      slides.findIndex(({ finding }) => finding.key === from),
    ),
  );
  const at = Math.min(chosen, slides.length - 1);
  if (!report || at < 0) return <p class="centred">{t("There are no mistakes to show.")}</p>;
  const { finding, isFigure } = slides[at]!;
  return (
    <div class="column">
      <h2 class="report-slide-title">{isFigure ? nameOf(finding) : t("What went wrong here?")}</h2>
      <div class="row report-slide-buttons">
        <Button
          icon="back"
          label={t("Back")}
          data-step="back-last"
          disabled={at === 0}
          onClick={() => choose(at - 1)}
        />
        <Button
          icon="next"
          label={t("Next")}
          data-step="next-last"
          disabled={at === slides.length - 1}
          onClick={() => choose(at + 1)}
        />
      </div>
      <div class="report-slide">
        {isFigure ? (
          <Remedy finding={finding} />
        ) : (
          <Example key={finding.key} report={report} finding={finding} />
        )}
      </div>
    </div>
  );
}

function Card({ report, finding, onOpen }: FindingProps & { onOpen(): void }): VNode {
  const [count, total] = [finding.rows.length, report.rows.length];
  const [isWhole, setWhole] = useState(false);
  const names = finding.rows.map(({ name }) => name);
  return (
    <>
      <h4>{nameOf(finding)}</h4>
      <p class="report-share">
        <span style={{ "--share": count / total }} />
        {t("{count, number} of {total, plural, one {# pupil} other {# pupils}}", { count, total })}
      </p>
      <p class="note">
        {isWhole || count <= NAMES_SHOWN
          ? listInWords(names)
          : `${names.slice(0, NAMES_SHOWN).join(", ")}…`}
      </p>
      <div class="row controls">
        <Button onClick={onOpen}>{t("Teach it again")}</Button>
        {count > NAMES_SHOWN && (
          <Button class="quiet" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
            {t("All the names")}
          </Button>
        )}
      </div>
    </>
  );
}

export function Mistakes({
  report,
  onProject,
}: {
  report: Report;
  onProject(key: string): void;
}): VNode {
  const { findings } = report;
  const [isWhole, setWhole] = useState(false);
  const [openKey, open] = useState<string>();
  const opened = findings.find(({ key }) => key === openKey);
  return (
    <section class="column report-mistakes">
      <div class="row report-head">
        <h3>{t("The commonest mistakes")}</h3>
        {findings.length > FIRST_SHOWN && (
          <Button class="quiet controls" aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
            {t("Show all {count, number}", { count: findings.length })}
          </Button>
        )}
      </div>
      {findings.length === 0 ? (
        <p class="note">{t("Nobody made a mistake that has a name.")}</p>
      ) : (
        <ol>
          {findings.map((finding, at) => (
            <li key={finding.key} data-folded={(!isWhole && at >= FIRST_SHOWN) || undefined}>
              <Card report={report} finding={finding} onOpen={() => open(finding.key)} />
            </li>
          ))}
        </ol>
      )}
      {opened && (
        <Dialog wide title={nameOf(opened)} onClose={() => open(undefined)}>
          <div class="row">
            <Button icon="projector" onClick={() => (open(undefined), onProject(opened.key))}>
              {t("Show it on the projector")}
            </Button>
            <span class="note">{t("No names are shown.")}</span>
          </div>
          <Example report={report} finding={opened} />
          <Remedy finding={opened} />
        </Dialog>
      )}
    </section>
  );
}
