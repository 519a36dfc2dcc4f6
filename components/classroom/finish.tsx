import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { writeHandIn } from "#classroom/hand-in.ts";
import { isSameName, newPupil, withName, type Pupil } from "#classroom/pupil.ts";
import { answered, counted, handedIn, sendsItself } from "#classroom/rules.ts";
import { outcomeOf, scoreLesson, type LessonQuestion } from "#classroom/score.ts";
import { isClosed, showsMarks, type Mode } from "#exercises/work.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { destinationOf } from "#lessons/send-to.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { t, type Words } from "#words/message.ts";
import { Code } from "./code.tsx";
import { NameForm } from "./name-form.tsx";
import css from "./styles.css?inline";
import type { Turn } from "./use-turn.ts";
import { nameClash } from "./who.tsx";

interface FinishProps {
  /** As it was written, and not as it is translated. */
  lesson: Lesson;
  /** The text of a plain set, which its hand-in holds. */
  source?: string;
  questions: readonly LessonQuestion[];
  turn: Turn;
  mode: Mode;
  /** Present while the work as it stands has been handed in. */
  code?: string;
  /** The way to a question with no answer. */
  wayTo?(blanks: readonly LessonQuestion[]): ComponentChildren;
  /** Hears that the turn has gone to somebody new. */
  onLeave?(next?: Pupil): void;
}

/** What a pupil should know before handing in, or just after. */
function standing({ lesson, questions, turn, mode }: FinishProps, blanks: number): string {
  const { pupil, store } = turn;
  const { firstTime, correct, outOf } = scoreLesson(questions, counted(pupil));
  const hasMark = outOf > 0 && showsMarks(mode) && !store.room?.votes.length;
  return [
    hasMark && t("Your mark is {firstTime} of {outOf}.", { firstTime, outOf }),
    hasMark &&
      correct > firstTime &&
      t("You put {count, number} more right later.", { count: correct - firstTime }),
    hasMark && lesson.mode === "practice" && t("A mark is for your first answer."),
    store.isRetake && t("This attempt earns no grade."),
    store.grade?.() === "new" && t("Your teacher corrected this, so it has been marked again."),
    store.grade?.() === "other" &&
      t("The gradebook may have a different mark for this work. Ask your teacher about it."),
    Object.keys(pupil.before ?? {}).length > 0 &&
      t("That includes what was cleared, or seen on the projector."),
    blanks > 0 &&
      t("{count, plural, one {# question has} other {# questions have}} no answer.", {
        count: blanks,
      }),
    mode === "homework" && t("Once you hand in, you cannot change your answers."),
    store.learner &&
      !store.room &&
      !store.isRetake &&
      lesson.isGivenBack &&
      (mode === "homework" || pupil.isAfterKey) &&
      t("The solutions were already out, so only your teacher can put a mark in the gradebook."),
    mode === "handed-in" &&
      !store.room &&
      t("Your answers are now fixed. You will see the marking when your teacher gives it back."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** How the work stands, and the way to hand it in. */
export function Finish(props: FinishProps): VNode {
  useStyles(css);
  const { lesson, source, questions, turn, mode, code, wayTo, onLeave } = props;
  const { pupil, store } = turn;
  const [typed, setTyped] = useState<string>();
  /** Another name than the work has. Only the person can say whose it is. */
  const [rival, setRival] = useState<string>();
  const reply = useRef<HTMLDivElement>(null);
  const [presses, setPresses] = useState(0);
  useLayoutEffect(() => {
    if (presses === 0) return;
    // Homework's button has gone, and the focus must not go with it.
    if (isClosed(mode)) reply.current?.querySelector<HTMLElement>(".verdict")?.focus();
    reply.current?.scrollIntoView({ block: "nearest" });
  }, [presses]);

  if (store.isPreview) return <p>{t("A preview cannot be handed in.")}</p>;

  const works = answered(pupil, questions, mode);
  const blanks = questions.filter((asked) => !outcomeOf(asked, works));
  // A platform is sent no score for these, so a code is their way to the teacher.
  const isUngraded = store.learner && !store.room && (store.isRetake || pupil.isAfterKey);
  const isSent = store.room?.isDelivered ?? (store.learner && turn.isSaved && !isUngraded);
  const isStranded = store.learner && !isSent && !store.room?.isOpen;
  const isSending = store.learner && !isSent && !isStranded;
  const shown = (typed ?? pupil.name) === pupil.name ? code : undefined;
  const { sendTo, title } = lesson;
  const to =
    sendTo && shown ? destinationOf(sendTo, { name: pupil.name, code: shown, title }) : undefined;

  function handIn(name: string): void {
    turn.change((present): Pupil => {
      const done = handedIn(present, name, lesson, questions);
      return { ...done, code: writeHandIn(lesson, done, source) };
    });
    setTyped(undefined);
    setRival(undefined);
    setPresses(presses + 1);
  }

  function submit(name: string): Words | void {
    const isKnown = isSameName(name, pupil.name);
    const clash = (!isKnown || name !== pupil.name) && nameClash(turn, name);
    if (clash) return clash;
    if (pupil.name.trim() && !isKnown) setRival(name);
    else handIn(name);
  }

  function outcome(): string {
    if (isSending) return t("Sending…");
    if (isSent) return t("Handed in. Your teacher has your work.");
    if (isUngraded) return t("If your teacher is to mark this, get this code to them.");
    if (isStranded) {
      return t("This has not reached your teacher. If this message stays, get this code to them.");
    }
    if (mode === "given-back" && !pupil.isAfterKey)
      return t("This is the code that you handed in.");
    return to?.link
      ? t("One more step: send it to your teacher.")
      : t("Now get this code to your teacher. It is not sent for you.");
  }

  function leave(name?: string): void {
    const next = name ? withName(newPupil(Math.random), name) : undefined;
    turn.seat(next);
    onLeave?.(next);
  }

  if (sendsItself(store, mode)) {
    return (
      <div class="hand-in controls column">
        <p>{standing(props, blanks.length)}</p>
        {wayTo?.(blanks)}
        <p>{t("There is nothing to hand in. Your teacher has your work as you do it.")}</p>
      </div>
    );
  }

  return (
    <div class="hand-in controls column">
      <p>{standing(props, blanks.length)}</p>
      {!isClosed(mode) && wayTo?.(blanks)}
      {isClosed(mode) ? null : store.learner ? (
        <div class="row">
          <Button class="primary" onClick={() => handIn(pupil.name)}>
            {t("Hand in")}
          </Button>
        </div>
      ) : (
        <NameForm
          name={typed ?? pupil.name}
          onName={(name) => {
            setTyped(name);
            setRival(undefined);
          }}
          onSubmit={submit}
        >
          {t("Hand in")}
        </NameForm>
      )}
      {rival && (
        <div class="column" role="alert">
          <p>{t("This work is {name}’s.", { name: pupil.name })}</p>
          <div class="row">
            <Button onClick={() => leave(rival)}>
              {t("Start afresh as {name}", { name: rival })}
            </Button>
            <Button onClick={() => handIn(rival)}>{t("It is mine: change the name")}</Button>
          </div>
          <p class="note">{t("If you change it, your teacher sees both names.")}</p>
        </div>
      )}
      <div ref={reply} class={shown ? "hand-in-reply column" : "spoken"}>
        <Verdict open tone={shown && !isStranded && (isSent || !to) ? "good" : "plain"}>
          {shown && outcome()}
        </Verdict>
        {shown && !isSent && !isSending && (
          <Code key={shown} code={shown} name={pupil.name} to={to} />
        )}
      </div>
      {shown && !store.learner && (
        <div class="row">
          <Button class="quiet" icon="swap" onClick={() => leave()}>
            {t("Start afresh for somebody else")}
          </Button>
        </div>
      )}
    </div>
  );
}
