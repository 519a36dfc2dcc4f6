import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as database from "#classroom-ui/teacher/database.ts";
import { GiveDialog, Ways } from "#frame/share/give.tsx";
import { countQuestions, readLesson } from "#lessons/lesson.ts";
import { Toggle } from "#ui/options.tsx";
import { t } from "#words/message.ts";
import { Decision } from "./decision.tsx";
import { markAgain } from "./mark-again.ts";
import { withHeaderField } from "./plan.ts";
import { SendTo } from "#frame/share/send-to.tsx";
import type { Session } from "./session.ts";
import type { Shelf } from "./shelf.ts";

interface GiveProps {
  session: Session;
  shelf: Shelf;
  /** How many faults the lesson has. */
  faults: number;
  onClose(): void;
}

/** A link can be copied as soon as it is seen, so a lesson counts as given out once this shows it. */
export function Give({ session, shelf, faults: count, onClose }: GiveProps): VNode {
  const { plan, given } = session;
  const lesson = useMemo(() => readLesson(plan.text), [plan]);
  const standing = useMemo(() => session.standing(), [plan, given?.text]);
  // Ticking Homework just after that is part of the same giving.
  const [isDecided, setDecided] = useState(false);
  const isSound = lesson.faults.length + lesson.doubts.length === 0;
  const isSettled = standing?.isChanged === false;
  // A ready-made lesson's address never changes its meaning, so a changed one is always new work.
  const isOpen = useMemo(() => {
    if (!standing || countQuestions(readLesson(standing.given.text)) === 0) return false;
    return shelf.lessons.every(({ source }) => readLesson(source).id !== standing.given.id);
  }, [standing?.given.text]);

  function correct(text: string): void {
    session.give(text);
    void markAgain(database, session.given!);
  }

  function decide(correction?: string): void {
    setDecided(true);
    if (correction) correct(correction);
    else session.giveAsNew(isOpen);
  }

  useLayoutEffect(() => {
    if (!isSound) return;
    if (isSettled) session.give(standing.text);
    else if (!isOpen) decide();
  }, [plan]);

  function setHeader(name: string, value: string): void {
    session.edit(withHeaderField(plan, name, value));
    if (isDecided) correct(session.standing()!.text);
  }

  const warning = t(
    "{count, plural, one {# thing needs} other {# things need}} mending. Pupils will see a message wherever something is wrong.",
    { count },
  );
  return (
    <GiveDialog onClose={onClose}>
      {isSound && countQuestions(lesson) > 0 && (
        <div>
          <Toggle
            checked={lesson.mode === "homework"}
            onChange={(on) => setHeader("mode", on ? "homework" : "")}
          >
            {t("Homework: no marking or solutions until you give it back")}
          </Toggle>
          <SendTo value={lesson.sendTo} onChange={(sendTo) => setHeader("send-to", sendTo)} />
        </div>
      )}
      {isSettled || !isSound ? (
        <Ways
          name="lesson"
          // A refusal names a line of the text that the teacher sees.
          state={{ source: isSound ? standing!.text : plan.text }}
          onSettle={(text) => session.retype(text)}
          warning={count > 0 ? warning : undefined}
        />
      ) : (
        isOpen && (
          <Decision
            key={plan.text}
            standing={standing!}
            isBehind={!given!.isEdited && standing!.given.revision > given!.revision}
            onCorrection={decide}
            onNewWork={() => decide()}
          />
        )
      )}
    </GiveDialog>
  );
}
