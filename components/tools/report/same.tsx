import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Given, Posed, RightAnswer } from "#classroom-ui/answer.tsx";
import { Subject } from "#classroom-ui/subject.tsx";
import * as database from "#classroom-ui/teacher/database.ts";
import { loadDealer } from "#classroom/questions.ts";
import type { LessonQuestion } from "#classroom/score.ts";
import { readText, type Filed, type Version } from "#classroom/report/catalogue.ts";
import { asAnother, asCorrected, leavingOut, sayingSame } from "#classroom/report/decisions.ts";
import { leadIn } from "#classroom/report/follow-up.ts";
import { loadMarker } from "#classroom/report/marker.ts";
import type { Held } from "#classroom/report/open.ts";
import type { Block } from "#lessons/blocks.ts";
import { subjectsOf } from "#lessons/identity.ts";
import { blocksOf, type Lesson } from "#lessons/lesson.ts";
import { posesAnything } from "#lessons/problem.ts";
import { range, sum } from "#maths/lists.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { Select, Toggle } from "#ui/options.tsx";
import { formatDate } from "#words/format.ts";
import { msg, t } from "#words/message.ts";
import type { BookProps } from "./actions.ts";
import { labelsOf } from "./names.ts";
import { useFound } from "./use-found.ts";

interface AskedProps {
  lesson: Lesson;
  asked?: LessonQuestion;
  /** The lesson that it stands beside. */
  other?: Lesson;
}

/** The prose since the last question that poses anything, or that the other lesson does not have. */
function proseBefore(question: Block, { lesson, other }: AskedProps): Block[] {
  const blocks = blocksOf(lesson);
  const above = blocks.slice(0, blocks.indexOf(question));
  const start = above.findLastIndex(({ type }) => type === "ask" || type === "exercise") + 1;
  const theirs = other && blocksOf(other).flatMap((own) => (own.type === "prose" ? own.text : []));
  return above
    .slice(start)
    .filter(
      (own) => own.type === "prose" && (theirs ? !theirs.includes(own.text) : posesAnything(own)),
    );
}

/** A question, with the problem, puzzle or picture that it is about, and its key. */
function Asked(props: AskedProps): VNode {
  const { lesson, asked } = props;
  if (!asked) return <p class="note">{t("No such question")}</p>;
  const subject = subjectsOf(lesson.steps)[asked.step - 1]!;
  const shown = new Set([
    ...leadIn(lesson, asked.block).filter((own) => subject.includes(own)),
    ...proseBefore(asked.block, props),
  ]);
  return (
    <div class="column">
      <p class="label">{t("Question {number}", { number: asked.number })}</p>
      <Subject blocks={[...shown].sort((a, b) => a.line - b.line)} />
      <Posed asked={asked} />
      <RightAnswer asked={asked} />
    </div>
  );
}

function Texts({
  versions,
  headings,
}: {
  versions: readonly Version[];
  headings: readonly string[];
}): VNode {
  const { found, retry } = useFound(
    () =>
      Promise.all(
        versions.map(async (version) => {
          const { lesson } = (await readText(database, version))!;
          return { lesson, questions: (await loadDealer(lesson)).deal() };
        }),
      ),
    versions.map(({ hash }) => hash),
  );
  if (!found) return <Loading retry={retry} />;
  return (
    <div class="report-sides">
      {headings.map((heading) => (
        <h3>{heading}</h3>
      ))}
      {range(Math.max(...found.map(({ questions }) => questions.length))).flatMap((at) =>
        found.map(({ lesson, questions }, side) => (
          <Asked lesson={lesson} asked={questions[at]} other={found[1 - side]!.lesson} />
        )),
      )}
    </div>
  );
}

/** Asks whether a text that has just come is a correction of one that was here. */
export function Correction({ book, actions, version }: BookProps & { version: Version }): VNode {
  const { catalogue } = book;
  const earlier = catalogue.homeOf(version.mayCorrect!);
  const isRival = version.mayCorrect === version.id;
  const label = labelsOf(catalogue.pieces).get(earlier) ?? "";
  const correct = (): void =>
    void actions.decide(msg("Marked everybody again with the correction."), (now, time) =>
      asCorrected(now.catalogue, version, time),
    );
  const part = (): void =>
    void actions.decide(
      isRival
        ? msg(
            "It is new work here. Give it out from the composer as new work, so that its hand-ins say so.",
          )
        : msg("It is new work, with marks of its own."),
      async (_, time) => {
        const { id, edits } = await asAnother(database, version, time);
        return { edits, place: { piece: id } };
      },
    );
  return (
    <div
      class="column report-question controls"
      role="group"
      aria-label={t("Correction or new work")}
    >
      <p>
        {isRival
          ? t(
              "The lesson that you added has another key or other questions than the one here, which still marks it. Is it a correction, or new work?",
            )
          : t(
              "This looks like “{label}”, but has changed. Is it a correction of that, or new work?",
              { label },
            )}
      </p>
      <div class="row">
        <Button onClick={correct}>{t("A correction")}</Button>
        <Button onClick={part}>{t("New work")}</Button>
        {isRival && (
          <Button
            onClick={() =>
              void actions.decide(msg("Left that text out."), () => leavingOut(version))
            }
          >
            {t("An old copy: leave it out")}
          </Button>
        )}
      </div>
      <Fold title={t("See them side by side")}>
        <Texts
          versions={[catalogue.versions.get(earlier)![0]!, version]}
          headings={[t("Here before"), t("Just added")]}
        />
      </Fold>
    </div>
  );
}

/** A lesson's questions, beside what one pupil would be taken to have answered to each. */
function Answers({
  book,
  version,
  sample,
}: Pick<BookProps, "book"> & { version: Version; sample: Filed }): VNode {
  const { found: marker, retry } = useFound(async () => {
    const fits = book.catalogue.fitsOf(sample.pile);
    const fit = fits.find(({ id }) => id === version.id) ?? fits[0];
    const [ours, theirs] = await Promise.all([
      readText(database, version),
      fit && readText(database, fit),
    ]);
    const own = await loadMarker(ours!.lesson);
    return { ...own, script: own.mark(sample.handIn, theirs?.lesson) };
  }, [version.hash, sample.key]);
  if (!marker) return <Loading retry={retry} />;
  const { lesson, deal, script } = marker;
  const { name, seed, lesson: theirs } = sample.handIn;
  const questions = deal(seed);
  const heading = (title: string, count: number): string =>
    t("“{title}”, {count, plural, one {# question} other {# questions}}", {
      title: title || t("Untitled lesson"),
      count,
    });
  return (
    <div class="report-sides">
      <h3>{heading(lesson.title, questions.length)}</h3>
      <h3>{heading(theirs.title, sum(theirs.blocks.map(([, count]) => count)))}</h3>
      {questions.flatMap((asked, at) => {
        const { outcome, answer } = script.cells[at]!;
        return [
          <Asked lesson={lesson} asked={asked} />,
          <div class="report-try">
            <p class="label">
              {outcome === "not-set" ? t("Not in their version") : t("{name} answered", { name })}
            </p>
            {answer && <Given asked={asked} tried={answer} />}
          </div>,
        ];
      })}
      {script.unplaced.flatMap(({ tries }) => [
        <Asked lesson={lesson} />,
        <p class="report-try report-ink">{tries[0]!.join(", ")}</p>,
      ])}
    </div>
  );
}

/** Where the teacher says that a piece’s hand-ins are for another lesson, which then marks them. */
export function SameDialog({
  book,
  actions,
  held,
  onClose,
}: BookProps & { held: Held; onClose(): void }): VNode {
  const { catalogue } = book;
  const lessons = catalogue.pieces.filter(({ id, version }) => version && id !== held.piece.id);
  const fits = catalogue.fitsOf(held.piece.id).map(({ id }) => catalogue.homeOf(id));
  const [id, choose] = useState(
    book.piece!.id !== held.piece.id ? book.piece!.id : (fits[0] ?? lessons[0]!.id),
  );
  // What fits two lessons may be some of each.
  const isMixed = new Set(fits).size > 1;
  const [ticked, tick] = useState<readonly Filed[]>([]);
  const version = lessons.find((own) => own.id === id)?.version;
  const labels = labelsOf(catalogue.pieces);
  const theirs = held.piece.version;

  function confirm(): void {
    onClose();
    void actions.decide(msg("They are marked with this lesson now."), (_, time) => ({
      edits: sayingSame(held.piece.id, id, time, isMixed ? ticked : undefined),
      place: { piece: id },
    }));
  }

  return (
    <Dialog wide title={t("Is this the same lesson?")} onClose={onClose}>
      <p hidden={Boolean(theirs)}>
        {isMixed
          ? t(
              "These hand-ins fit more than one of your lessons, and do not say which they answer. Tick those that are for this one.",
            )
          : t(
              "A hand-in has the answers, but not the questions. Say that they are the same only if each answer stands beside the question that it was for.",
            )}
      </p>
      {lessons.length > 1 && (
        <Select
          label={t("Lesson")}
          options={lessons.map((own) => [own.id, labels.get(own.id)!])}
          value={id}
          onChange={choose}
        />
      )}
      {isMixed && (
        <div>
          {held.entries
            .toSorted((a, b) => a.handIn.time - b.handIn.time)
            .map((entry) => (
              <Toggle
                checked={ticked.includes(entry)}
                onChange={(on) =>
                  tick(on ? [...ticked, entry] : ticked.filter((own) => own !== entry))
                }
              >
                <bdi>{entry.handIn.name}</bdi>
                <span class="note">{formatDate(entry.handIn.time * 1000, true)}</span>
              </Toggle>
            ))}
        </div>
      )}
      {version && theirs && (
        <Texts
          versions={[version, theirs]}
          headings={[labels.get(id)!, labels.get(held.piece.id)!]}
        />
      )}
      {version && !theirs && (
        <Answers book={book} version={version} sample={ticked.at(-1) ?? held.entries[0]!} />
      )}
      <div class="row">
        <Button
          class="primary"
          disabled={!version || (isMixed && ticked.length === 0)}
          onClick={confirm}
        >
          {t("They are the same")}
        </Button>
        <Button onClick={onClose}>{t("Keep them apart")}</Button>
      </div>
    </Dialog>
  );
}
