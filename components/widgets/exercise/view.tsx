import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withWork } from "#classroom/pupil.ts";
import { withBefore } from "#classroom/rules.ts";
import type { LessonQuestion } from "#classroom/score.ts";
import { useDoubt } from "#classroom-ui/use-doubt.ts";
import { WhereKept, Who, whose } from "#classroom-ui/who.tsx";
import { freshSeed } from "#exercises/seed.ts";
import { seedOf } from "#exercises/set.ts";
import { isSettled, scoreOf, showsMarks, UNTRIED, type Work } from "#exercises/work.ts";
import { range } from "#maths/lists.ts";
import { QuestionCard } from "#questions/card.tsx";
import { useResult, useWidget, type Stage } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { LOAD_FAILURE } from "#runtime/load-failure.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { Loading } from "#ui/loading.tsx";
import { say, t } from "#words/message.ts";
import { HandingIn } from "./handing-in.tsx";
import { Heading } from "./heading.tsx";
import { Keeping, Unsaved, type Undo } from "./keeping.tsx";
import { Settings } from "./settings.tsx";
import css from "./styles.css?inline";
import { useSitting, type Exercise, type Sitting } from "./use-sitting.ts";

/** The elements that have already gone back to where their pupil was, so that Reset can leave. */
const resumed = new WeakSet<Stage>();

/** Follows the trail of sets that the pupil went on to, so that the first link brings them back. */
function useResuming({ seed, isHomework, number }: Exercise, { turn, questions }: Sitting): void {
  const { stage, locked, set } = useWidget();
  const trail = useRef(new Set<string>()).current;
  useLayoutEffect(() => {
    if (resumed.has(stage) || questions.length === 0) return;
    const next = locked || isHomework || number ? undefined : turn.pupil.widgets.set?.next;
    if (next && !trail.add(seed).has(next)) set({ seed: next });
    else resumed.add(stage);
  }, [questions]);
}

/** In front of a class every question starts unanswered, and nothing is added to the progress. */
function ProjectedCard({ asked, sitting }: { asked: LessonQuestion; sitting: Sitting }): VNode {
  const { turn, lesson } = sitting;
  const [work, setWork] = useState(UNTRIED);

  function onChange(next: Work): void {
    setWork(next);
    // Whoever then hands the set in must not have a first go that is really a second.
    if (turn.pupil.works[asked.key]?.tries.length || lesson.mode === "homework") return;
    if (next.shown === undefined && next.tries.length === 0) return;
    turn.change((present) => withBefore(present, { [asked.key]: next }));
  }

  const card = { question: asked.question, work, onChange };
  return <QuestionCard {...card} mode={lesson.mode} projecting />;
}

export function ExerciseView({ value }: { value: Exercise }): VNode {
  useStyles(css);
  const { count, isOwn, isHomework, problem } = value;
  const { projecting, locked, set } = useWidget();
  const sitting = useSitting(value);
  const { turn, person, mode, questions, error, retry, outcomes, number } = sitting;
  const { pupil } = turn;
  useResuming(value, sitting);
  const card = useRef<HTMLDivElement>(null);
  const [undos, setUndos] = useState<Partial<Record<string, readonly Undo[]>>>({});
  const [isInDoubt, settle] = useDoubt({ ...person, pupil: { ...pupil, seen: person.pupil.seen } });
  // Homework that arrives as homework is a pupil's. Whoever makes it so here can still change it.
  const wasPractice = useRef(false);
  wasPractice.current ||= !isHomework;
  const maySetUp = !locked && wasPractice.current;

  // Each pupil comes back to their own first unfinished question.
  const sitter = useRef(pupil.id);
  useLayoutEffect(() => {
    if (sitter.current !== pupil.id && person.others.length > 0) set({ question: undefined });
    sitter.current = pupil.id;
  }, [pupil.id]);

  const asked = questions[number - 1];
  const handIn = pupil.code;
  const score = scoreOf(outcomes);
  const failure = retry ? LOAD_FAILURE : error?.words;
  const status = asked && (pupil.seed || !isOwn) ? "ready" : "working";
  useResult(
    failure
      ? { status: "error", message: say(failure) }
      : { status, ...score, count, seed: seedOf(value, pupil.seed), ...(handIn && { handIn }) },
  );

  /** The button that was pressed goes with its question, so the focus needs somewhere to be. */
  function goOn(patch: Patch): void {
    card.current?.focus();
    set(patch);
  }

  function keepNext(next: string, work?: Work): void {
    turn.change((present) => ({
      ...(work ? withWork(present, asked!.key, work) : present),
      widgets: { ...present.widgets, set: { next } },
    }));
  }

  function nextSeed(): string {
    const seed = freshSeed(Math.random);
    keepNext(seed);
    return seed;
  }

  if (isInDoubt && !wasPractice.current && !projecting) {
    return (
      <div class="column" data-homework>
        <p>
          <b>{whose(pupil)}</b>
        </p>
        <Who turn={person} onDone={(next) => settle(next?.id)} />
      </div>
    );
  }

  const place = [pupil.id, sitting.lesson.id, number].join("/");
  const order = range(count).map((step) => ((number + step) % count) + 1);
  const next = isHomework
    ? number < count && number + 1
    : order.find((other) => !isSettled(outcomes[other - 1]));
  const onwards = next ? (
    <Button class="primary" onClick={() => goOn({ question: next })}>
      {t("Next question")}
    </Button>
  ) : (
    !(locked || isHomework || problem) && (
      <Button
        class="primary"
        icon="shuffle"
        onClick={() => goOn({ seed: nextSeed(), question: undefined })}
      >
        {t("Another set")}
      </Button>
    )
  );
  const isAtEnd = isHomework ? !next || pupil.handedIn || score.asked === count : !next;
  const mayHandIn = asked && !error && (isHomework || handIn || score.asked > 0);
  const handingIn = <HandingIn key={pupil.id} value={value} sitting={sitting} />;
  const isNamed = isHomework || pupil.name || person.others.length > 0;
  const seen = showsMarks(mode) ? outcomes : outcomes.map((outcome) => outcome && "unmarked");

  return (
    <div class="column" data-homework={!wasPractice.current || undefined}>
      <Heading
        value={value}
        number={number}
        outcomes={projecting ? [] : seen}
        name={isNamed && !projecting ? pupil.name.trim() : undefined}
      />
      {!projecting && <Unsaved sitting={sitting} />}
      {error && (
        <p class="fault" role="alert">
          {say(error.words)}
        </p>
      )}
      <div ref={card} class="exercise-card" tabIndex={-1} inert={Boolean(error)}>
        {!asked ? (
          !error && <Loading retry={retry} />
        ) : projecting ? (
          <ProjectedCard key={place} asked={asked} sitting={sitting} />
        ) : (
          <QuestionCard
            key={place}
            question={asked.question}
            work={pupil.works[asked.key] ?? UNTRIED}
            onChange={(work) => keepNext("", work)}
            mode={mode}
            onwards={onwards}
          />
        )}
      </div>
      {!projecting && (
        <div class="exercise-foot">
          <p class="note" role="status">
            {score.asked > 0 &&
              !isHomework &&
              t(
                "{isFinished, select, true {Finished: } other {}}{correct} of {count} right, {firstTime} at the first try.",
                { ...score, count, isFinished: !next },
              )}
          </p>
          {mode === "homework" && number === 1 && <WhereKept turn={turn} />}
          {mayHandIn &&
            (isHomework && isAtEnd ? (
              handingIn
            ) : (
              <Fold
                key={`${pupil.id}/${sitting.lesson.id}/${!next}`}
                title={t("Hand in to a teacher")}
                open={!next}
              >
                {handingIn}
              </Fold>
            ))}
          <Fold title={maySetUp ? t("Topic, level and progress") : t("Your progress")}>
            {maySetUp && <Settings value={value} error={error} nextSeed={nextSeed} />}
            <Keeping
              value={value}
              sitting={sitting}
              undos={undos[pupil.id] ?? []}
              setUndos={(own) => setUndos({ ...undos, [pupil.id]: own })}
            />
          </Fold>
        </div>
      )}
    </div>
  );
}
