import type { VNode } from "preact";
import type { SetName } from "#exercises/kind.ts";
import { TOPICS } from "#exercises/kinds.ts";
import { paginate, type Section } from "#exercises/worksheet.ts";
import type { Reach } from "#frame/share/reach.ts";
import { QrCode } from "#ui/qr-code.tsx";
import { PaperQuestion } from "#questions/paper.tsx";
import { useWidget } from "#runtime/context.ts";
import { widgetLink } from "#runtime/links.ts";
import { say, t } from "#words/message.ts";
import type { PrintJob } from "./view.tsx";

export interface Version {
  /** Absent when there is only one. */
  readonly version?: number;
  readonly sections: readonly Section[];
}

/** Opens the same questions on the `exercise` widget, at the first one on this page. */
function LiveLink(props: { job: PrintJob; site: string; set: SetName; first: number }): VNode {
  const { job, site, set, first } = props;
  const { kind, level, seed } = set;
  const address = widgetLink(site, "exercise", {
    kind,
    level: String(level),
    seed,
    count: String(job.count),
    ...(TOPICS[kind].isOrdered && { compose: job.compose }),
    ...(first > 1 && { question: String(first) }),
  });
  return (
    <a class="sheet-live" href={address}>
      <span>{t("Scan for hints, and to check your answers")}</span>
      <QrCode address={address} label={t("QR code for “{title}”", { title: TOPICS[kind].title })} />
    </a>
  );
}

export function QuestionPages(props: Version & { job: PrintJob; reach: Reach }): VNode {
  const { job, reach, version, sections } = props;
  // The still does not know the address that it will be served from.
  const isStill = Boolean(useWidget().stage.still);
  const pages = sections.flatMap((section) =>
    paginate(section.set.kind, job.count).map((indices) => ({ ...section, indices })),
  );
  return (
    <>
      {pages.map(({ set, questions, indices }, page) => (
        <div class="sheet">
          <div class="sheet-head">
            <div>
              <h2>
                {say(TOPICS[set.kind].title)}
                {indices[0]! > 0 && <small> {t("continued")}</small>}
              </h2>
              <p class="sheet-blank">
                {t("Name")} <span class="sheet-line" />
              </p>
            </div>
            {job.hasCodes && !isStill && !reach.isFile && (
              <LiveLink job={job} site={reach.site} set={set} first={indices[0]! + 1} />
            )}
          </div>
          {indices.map((index) => (
            <PaperQuestion question={questions[index]!} number={index + 1} />
          ))}
          <div class="sheet-foot">
            <span>Odd Swap · {t("Level {level} · Seed {seed}", { ...set })}</span>
            <span>
              {version && <b>{t("Version {version}", { version })} · </b>}
              {t("Page {page} of {pages}", { page: page + 1, pages: pages.length })}
            </span>
          </div>
        </div>
      ))}
    </>
  );
}
