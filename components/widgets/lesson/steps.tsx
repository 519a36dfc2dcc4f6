import { Fragment, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withPooled } from "#classroom/live/pooling.ts";
import { withWork, type Pupil } from "#classroom/pupil.ts";
import { answeredIn } from "#classroom/rewording.ts";
import { sendsItself } from "#classroom/rules.ts";
import { outcomeOf, type LessonQuestion } from "#classroom/score.ts";
import { Finish } from "#classroom-ui/finish.tsx";
import { useDoubt } from "#classroom-ui/use-doubt.ts";
import type { Turn } from "#classroom-ui/use-turn.ts";
import { WhereKept, Who, whose } from "#classroom-ui/who.tsx";
import { isClosed, showsMarks, UNTRIED, type Mode, type Work } from "#exercises/work.ts";
import { hasOwnSet, type Lesson } from "#lessons/lesson.ts";
import { OUTCOMES } from "#questions/outcomes.ts";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { say, t } from "#words/message.ts";
import { Asked, isQuestion, itemsOf, keyOf, Shown } from "./block.tsx";
import type { Copy } from "./earlier.ts";
import { Head } from "./head.tsx";
import { LanguageChoice } from "./language.tsx";
import { NameFirst } from "./name-first.tsx";
import { Inherited, News, Reworded, Unsaved } from "./notices.tsx";

export interface StepsProps {
  /** Names the lesson in storage. */
  id: string;
  lesson: Lesson;
  questions: readonly LessonQuestion[];
  /** From 1. */
  step: number;
  go(step: number): void;
}

interface PupilProps extends StepsProps {
  /** The lesson as it was written. */
  copy: Copy;
  turn: Turn;
  mode: Mode;
  handIn?: string;
}

/** A screen reader says the words that have the focus, but nothing for a box around them. */
function enter(step: HTMLElement): void {
  const start = step.firstElementChild?.querySelector<HTMLElement>("h3, h4, p") ?? step;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

function Task({ lesson, copy, questions, step, turn, mode }: PupilProps): VNode {
  const { pupil, change } = turn;
  const { answerHidden, projecting } = useWidget();

  function keepWidget(key: string, state: State | undefined, pooled?: () => unknown): void {
    const given = turn.store.room && pooled && [pooled()];
    change((present) => {
      const others = Object.entries(present.widgets).filter(([own]) => own !== key);
      const widgets = Object.fromEntries(state ? [...others, [key, state]] : others);
      return given ? withPooled({ ...present, widgets }, key, given[0]) : { ...present, widgets };
    });
  }

  function keepWork(key: string, work: Work): void {
    change((present) => answeredIn(copy.lesson, withWork(present, key, work)));
  }

  const isVote = ({ key }: LessonQuestion): boolean =>
    mode === "practice" && Boolean(turn.store.room?.votes.includes(key));

  function labelOf(asked: LessonQuestion): string {
    const outcome = showsMarks(mode) && !isVote(asked) && outcomeOf(asked, pupil.works);
    const place = t("Question {number} of {count}", {
      number: asked.number,
      count: questions.length,
    });
    return outcome && outcome !== "written" ? `${place} · ${say(OUTCOMES[outcome][1])}` : place;
  }

  const items = itemsOf(lesson.steps[step - 1], questions).map((item, index) =>
    isQuestion(item) ? (
      <div key={item.key} class="lesson-question">
        <p class="label">{labelOf(item)}</p>
        <Asked
          asked={item}
          work={pupil.works[item.key] ?? UNTRIED}
          mode={mode}
          isVote={isVote(item)}
          onChange={(work) => keepWork(item.key, work)}
        />
      </div>
    ) : (
      <Shown
        key={keyOf(item, index)}
        block={item}
        defaults={answerHidden && !projecting ? { "hide-answer": "true" } : undefined}
        isSealed={!showsMarks(mode)}
        tools
        saved={item.type === "widget" ? pupil.widgets[item.key] : undefined}
        onState={keepWidget}
      />
    ),
  );
  return <>{items}</>;
}

function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="lesson-finish column">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** The pupil's view. */
export function Steps(props: PupilProps): VNode {
  const { id, lesson, copy, questions, step, go, turn, mode, handIn } = props;
  const { pupil, store } = turn;
  const isAsking = questions.length > 0;
  const isLast = step === lesson.steps.length;
  const isHeld = Boolean(store.room?.isHeld);
  const isSelfSent = sendsItself(store, mode);
  const [isInDoubt, settle] = useDoubt(turn);
  /** What has been opened in place of the step. */
  const [aside, setAside] = useState<"who" | "finish">();
  const needsName = hasOwnSet(lesson) && !pupil.seed;
  const screen = needsName ? "name" : isInDoubt && isAsking ? "who" : (aside ?? "step");
  const place = `${pupil.id}/${step}/${screen}/${pupil.isInherited}`;

  // The button that was pressed may go with its step, so the focus needs somewhere to be.
  const root = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false);
  useLayoutEffect(() => {
    if (!wasPressed.current) return;
    const { activeElement } = root.current!.getRootNode() as ShadowRoot;
    if (!activeElement?.closest(".lesson-head") || screen !== "step") enter(body.current!);
    // In a frame as tall as its content, it is the page around that has scrolled.
    root.current!.querySelector(".lesson-top")!.scrollIntoView({ block: "nearest" });
    wasPressed.current = false;
  }, [place]);

  function open(next?: typeof aside): void {
    wasPressed.current = true;
    setAside(next);
  }

  function turnTo(to: number): void {
    open();
    go(to);
  }

  function carryOn(next?: Pupil): void {
    if (next) settle(next.id);
    turnTo(next?.id === pupil.id ? step : (next?.step ?? 1));
  }

  function wayTo(blanks: readonly LessonQuestion[]): ComponentChildren {
    const blank = !isHeld && blanks.find((asked) => screen === "finish" || asked.step !== step);
    return (
      blank && (
        <div class="row">
          <Button icon="back" onClick={() => turnTo(blank.step)}>
            {t("Go to question {number}", { number: blank.number })}
          </Button>
        </div>
      )
    );
  }

  const isIn = isClosed(mode) && (store.room?.isDelivered ?? (turn.isSaved || !store.learner));
  // Homework that is handed in by a code may have yet to be sent.
  const isDelivered = isClosed(mode) && (mode !== "handed-in" || Boolean(store.learner));
  const finish = (
    <Panel title={isSelfSent ? t("Your work") : isIn ? t("Handed in") : t("Hand in your work")}>
      <Finish
        {...{ questions, turn, mode, wayTo }}
        lesson={copy.lesson}
        code={handIn}
        onLeave={carryOn}
      />
    </Panel>
  );
  // Whoever cannot read the first step must find it at once. Later it keeps out of the way.
  const languages = <LanguageChoice lessonId={id} />;
  const takesTurns = isAsking && !store.learner;
  const isOpening = screen === "step" ? step === 1 : screen !== "finish";
  const unsaved = <Unsaved turn={turn} isAsking={isAsking} />;
  const isAtWork = screen === "step";
  const isOwn = isAtWork && !pupil.isInherited;
  // Until then Check is the one dark button, so that nobody takes Continue for it.
  const isToCheck =
    mode === "practice" &&
    questions.some((own) => own.step === step && own.isMarked && !outcomeOf(own, pupil.works));

  return (
    <div ref={root} class="lesson-steps" data-homework={lesson.mode === "homework" || undefined}>
      <div class="lesson-top" />
      <Head
        lesson={lesson}
        step={needsName ? undefined : step}
        name={isAsking && !needsName ? pupil.name.trim() : undefined}
        onBack={isAtWork && step > 1 && !isHeld ? () => turnTo(step - 1) : undefined}
        onName={takesTurns && screen !== "who" ? () => open("who") : undefined}
        onHandIn={
          isOwn && isAsking && !isLast && !isDelivered && !isSelfSent
            ? () => open("finish")
            : undefined
        }
      />
      {!store.learner && unsaved}
      {isOpening && languages}
      {isOwn && <News copy={copy} mode={mode} store={store} />}
      {isOwn && (
        <Reworded lesson={copy.lesson} turn={turn} onAnew={() => turnTo(isHeld ? step : 1)} />
      )}
      {isAtWork && !isOwn && <Inherited turn={turn} onDone={carryOn} />}
      {/* Continue outlives the step. If it went with the focus on it, Orca would lose its place. */}
      <div ref={body} class="lesson-step">
        <Fragment key={place}>
          {screen === "name" && (
            <NameFirst
              turn={turn}
              onKnown={() => open("who")}
              onStart={(who) => carryOn(turn.others.find((own) => own.id === who) ?? pupil)}
            />
          )}
          {screen === "who" && (
            <Panel title={whose(pupil)}>
              <Who turn={turn} onDone={carryOn} />
            </Panel>
          )}
          {isAtWork && <Task {...props} />}
          {(screen === "finish" || (isOwn && isLast && isAsking)) && finish}
        </Fragment>
        {(screen === "finish" || (isAtWork && !isLast && !isHeld)) && (
          <div class="controls lesson-onwards">
            {isAtWork ? (
              <Button class={isToCheck ? undefined : "primary"} onClick={() => turnTo(step + 1)}>
                {t("Continue")}
                <Icon name="next" />
              </Button>
            ) : (
              <Button onClick={open}>{t("Back to step {step}", { step })}</Button>
            )}
          </div>
        )}
      </div>
      {isOwn && step === questions[0]?.step && !isClosed(mode) && <WhereKept turn={turn} />}
      {!isOpening && (isLast || !takesTurns) && languages}
      {store.learner && <div class="lesson-refused">{unsaved}</div>}
    </div>
  );
}
