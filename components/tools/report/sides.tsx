import type { VNode } from "preact";
import { Given, Posed, RightAnswer } from "#classroom-ui/answer.tsx";
import { Subject } from "#classroom-ui/subject.tsx";
import * as database from "#classroom-ui/teacher/database.ts";
import { loadDealer } from "#classroom/questions.ts";
import { readText, type Filed, type Version } from "#classroom/report/catalogue.ts";
import { leadIn } from "#classroom/report/follow-up.ts";
import { loadMarker } from "#classroom/report/marker.ts";
import type { LessonQuestion } from "#classroom/score.ts";
import type { Block } from "#lessons/blocks.ts";
import { subjectsOf } from "#lessons/identity.ts";
import { blocksOf, type Lesson } from "#lessons/lesson.ts";
import { posesAnything } from "#lessons/problem.ts";
import { range, sum } from "#maths/lists.ts";
import { Loading } from "#ui/loading.tsx";
import { t } from "#words/message.ts";
import type { BookProps } from "./actions.ts";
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

/** Two texts, question beside question. */
export function Texts({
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

/** A lesson's questions, beside what one pupil would be taken to have answered to each. */
export function Answers({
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
