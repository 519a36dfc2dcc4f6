import type { VNode } from "preact";
import { newPupil, type Pupil } from "#classroom/pupil.ts";
import { begunAnew, earlierWording, keptFor } from "#classroom/rewording.ts";
import type { Store } from "#classroom/store.ts";
import type { Turn } from "#classroom-ui/use-turn.ts";
import type { Mode } from "#exercises/work.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";
import type { Copy } from "./earlier.ts";

export function Unsaved({ turn, isAsking }: { turn: Turn; isAsking: boolean }): VNode | null {
  const { store, isSaved } = turn;
  if (store.isPreview) {
    return (
      <p class="fault">{t("This is a preview. Nothing that you do here is saved or marked.")}</p>
    );
  }
  if (isSaved && !store.hasUnreadable) return null;
  return (
    <p class="fault" role="alert">
      {store.hasUnreadable &&
        `${t("Your earlier work could not be read, and has been left as it is. Tell your teacher.")} `}
      {!isSaved &&
        (isAsking
          ? t("Your work is not being saved here. Keep this page open until you have handed in.")
          : t("Your place is not being saved here. If you close this page, it starts again."))}
    </p>
  );
}

interface RewordedProps {
  lesson: Lesson;
  turn: Turn;
  onAnew(): void;
}

/** The work stands meanwhile, and its hand-in tells the teacher. */
export function Reworded({ lesson, turn, onAnew }: RewordedProps): VNode | null {
  if (!earlierWording(lesson, turn.pupil)) return null;

  function begin(): void {
    // A room knows its pupil by their id. Elsewhere a new one keeps this from replacing a first answer.
    const { id } = turn.store.learner ? turn.pupil : newPupil(Math.random);
    turn.change((pupil) => begunAnew(lesson, pupil, id));
    onAnew();
  }

  return (
    <div class="controls row">
      <p class="note">{t("These answers were given when the lesson had other words.")}</p>
      <Button onClick={() => turn.change((pupil) => keptFor(lesson, pupil))}>
        {t("It is the same work")}
      </Button>
      <Button onClick={begin}>{t("This is new work: start it")}</Button>
    </div>
  );
}

/** Two lessons can ask the same questions, and only the pupil knows which some work was for. */
export function Inherited({ turn, onDone }: { turn: Turn; onDone(pupil?: Pupil): void }): VNode {
  const question = t("These answers were given some time ago. Were they for this lesson?");

  function answer(isYes: boolean): void {
    if (isYes) turn.change((pupil) => ({ ...pupil, isInherited: undefined }));
    else turn.seat();
    onDone(isYes ? turn.pupil : undefined);
  }

  return (
    <div class="lesson-finish column controls" role="group" aria-label={question}>
      <p>{question}</p>
      <div class="row">
        <Button onClick={() => answer(true)}>{t("Yes, carry on with them")}</Button>
        <Button onClick={() => answer(false)}>{t("No, for another like it")}</Button>
      </div>
    </div>
  );
}

interface NewsProps {
  copy: Copy;
  mode: Mode;
  store: Store;
}

/** What has become of the lesson since its link was made. */
export function News({ copy: { lesson, age }, mode, store }: NewsProps): VNode | null {
  if (store.isRetake) {
    return <p class="fault">{t("Only your first attempt is graded. This one is practice.")}</p>;
  }
  if (age === "outdated") {
    return (
      <p class="fault" role="alert">
        {t("Your teacher has corrected this since this link was made. Open the newer link.")}
      </p>
    );
  }
  const isBack = lesson.mode === "homework" && lesson.isGivenBack;
  if (!isBack && !age) return null;
  // A platform has a pupil's work whatever the device, and there is no link to open.
  if (mode === "homework" && store.learner && !store.room) return null;
  return (
    <p class="note">
      {!isBack
        ? t(
            "Your teacher has corrected this since this link was made. This is the corrected lesson.",
          )
        : mode === "homework"
          ? t(
              "This homework has been given back, but this work has not been handed in. If you did it on another device, open this link there.",
            )
          : t("Your teacher has given this back, with its marking.")}
    </p>
  );
}
