import type { VNode } from "preact";
import { say } from "#words/message.ts";
import type { SetName } from "#exercises/kind.ts";
import { TOPICS } from "#exercises/kinds.ts";
import type { Field, Question } from "#exercises/question.ts";
import { paginate, type Section } from "#exercises/worksheet.ts";
import { QrCode } from "#ui/qr-code.tsx";
import { QuestionPicture, Wording } from "#puzzles/questions/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { widgetLink } from "#runtime/links.ts";
import type { PrintJob } from "./view.tsx";

export interface Version {
  /** Absent when there is only one. */
  readonly version?: number;
  readonly sections: readonly Section[];
}

function Blank({ field }: { field: Field }): VNode {
  return (
    <p class="sheet-blank" data-type={field.type}>
      {say(field.label)}
      {field.choices?.map(({ label }) => <span class="sheet-choice">{say(label)}</span>) ?? (
        <span class="sheet-line" />
      )}
    </p>
  );
}

function Steps({ field }: { field: Field }): VNode {
  return (
    <>
      <ol class="sheet-steps">
        {field
          .choices!.filter(({ value }) => value !== "none")
          .map(({ label }) => (
            <li>
              <Wording text={label} />
            </li>
          ))}
      </ol>
      <p class="sheet-ask">
        Circle the first step that fails, and say why. If none does, write “sound”.
      </p>
    </>
  );
}

function Task({ question, number }: { question: Question; number: number }): VNode {
  const { prompt, picture, fields } = question;
  const steps = fields.find(({ type }) => type === "steps");
  const blanks = fields.filter(({ type }) => type !== "steps" && type !== "gap");
  return (
    <div class="sheet-task">
      <b class="sheet-number">{number}</b>
      <p class="sheet-prompt">
        <Wording text={prompt} />
      </p>
      <div class="sheet-body" data-picture={picture?.type}>
        {picture && (
          <QuestionPicture
            picture={picture}
            gap={() => <span class="sheet-gap" role="img" aria-label="A gap" />}
          />
        )}
        <div class="sheet-work">
          {steps && <Steps field={steps} />}
          <div class="sheet-blanks">
            {blanks.map((field) => (
              <Blank field={field} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}

/** Opens the same questions on the `exercise` widget, at the first one on this page. */
function LiveLink({ job, set, first }: { job: PrintJob; set: SetName; first: number }): VNode {
  const { kind, level, seed } = set;
  const address = widgetLink(useWidget().stage.site, "exercise", {
    kind,
    level: String(level),
    seed,
    count: String(job.count),
    ...(kind === "product" && { compose: job.compose }),
    ...(first > 1 && { question: String(first) }),
  });
  return (
    <a class="sheet-live" href={address}>
      <span>Scan for hints, and to check your answers</span>
      <QrCode address={address} label={`QR code for “${say(TOPICS[kind].title)}”`} />
    </a>
  );
}

export function QuestionPages({ job, version, sections }: Version & { job: PrintJob }): VNode {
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
                {indices[0]! > 0 && <small> continued</small>}
              </h2>
              <p class="sheet-blank">
                Name <span class="sheet-line" />
              </p>
            </div>
            {job.hasCodes && !isStill && <LiveLink job={job} set={set} first={indices[0]! + 1} />}
          </div>
          {indices.map((index) => (
            <Task question={questions[index]!} number={index + 1} />
          ))}
          <div class="sheet-foot">
            <span>
              Odd Swap · Level {set.level} · Seed {set.seed}
            </span>
            <span>
              {version && <b>Version {version} · </b>}
              Page {page + 1} of {pages.length}
            </span>
          </div>
        </div>
      ))}
    </>
  );
}
