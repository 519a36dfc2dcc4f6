import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { newPupil, seated, seedFor, timeNow, type Pupil } from "#classroom/pupil.ts";
import { inWording } from "#classroom/rewording.ts";
import type { LessonQuestion } from "#classroom/score.ts";
import { memoryStore, replacedStore, type Store } from "#classroom/store.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { useWidget } from "#runtime/context.ts";
import { BROWSER_STORE } from "./browser-store.ts";

/** Who is working on a lesson on this device, and who has before. */
export interface Turn {
  readonly pupil: Pupil;
  readonly others: readonly Pupil[];
  readonly store: Store;
  readonly isSaved: boolean;
  change(change: (pupil: Pupil) => Pupil): void;
  /** Gives the turn to an earlier pupil, or to a new one. Nobody's work is lost. */
  seat(pupil?: Pupil): void;
}

interface Options {
  /** The present pupil's questions, for a store that records marks. */
  questions?(): readonly LessonQuestion[];
  /** Whose turn it is, where that is decided elsewhere. */
  readonly of?: Pupil;
  /** Brings an earlier release's work into the browser's store. It is called when it changes. */
  readonly takeIn?: () => void;
  /** The text in view, where a pupil may have work on more than one wording of it. */
  readonly lesson?: Lesson;
}

const listeners = new Set<() => void>();

function newcomer({ learner }: Store): Pupil {
  const known = learner && { name: learner.name, seed: seedFor(learner.id) };
  return { ...newPupil(Math.random), ...known };
}

export function useTurn(lessonId: string, { questions, of, takeIn, lesson }: Options = {}): Turn {
  const { still } = useWidget().stage;
  const [store] = useState(() => (still ? memoryStore() : (replacedStore() ?? BROWSER_STORE)));
  const [changes, setChanges] = useState(0);
  const first = useMemo(() => newcomer(store), [lessonId]);
  useMemo(() => store === BROWSER_STORE && takeIn?.(), [takeIn]);

  function load(): readonly Pupil[] {
    const pupils = store.load(lessonId).map((own) => (lesson ? inWording(lesson, own) : own));
    if (of) return seated(pupils, { ...first, id: of.id });
    return pupils.length > 0 ? pupils : [first];
  }

  function save(pupils: readonly Pupil[]): void {
    store.save(lessonId, pupils, questions?.() ?? []);
    for (const listener of listeners) listener();
  }

  useLayoutEffect(() => {
    const follow = (): void => setChanges((count) => count + 1);
    listeners.add(follow);
    const stop = store.watch?.(follow);
    return () => {
      listeners.delete(follow);
      stop?.();
    };
  }, []);

  const [[pupil, ...others], isUsable] = useMemo(
    () => [load(), store.isUsable()] as const,
    [lessonId, of?.id, takeIn, lesson?.wording, changes],
  );
  return {
    pupil: pupil!,
    others,
    store,
    isSaved: Boolean(store.isReview) || isUsable,
    // Both start from what is stored now, since another tab may have written to it.
    change(change) {
      const [present, ...rest] = load();
      save([{ ...change(present!), seen: timeNow() }, ...rest]);
    },
    seat: (next = newcomer(store)) => save(seated(load(), next)),
  };
}
