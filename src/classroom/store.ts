import type { Pupil } from "./pupil.ts";
import type { LessonQuestion } from "./score.ts";

/** Where pupils' work is kept. */
export interface Store {
  /** A platform knows who is working: no name is asked, and nobody else takes a turn. */
  readonly learner?: { readonly id: string; readonly name: string };
  /** In a live class. */
  readonly room?: {
    /** The teacher turns the steps. */
    readonly isHeld: boolean;
    /** Work goes to the teacher as it is done. */
    readonly isOpen: boolean;
    /** It has gone, as it now stands. */
    readonly isDelivered: boolean;
    /** The keys of the questions whose answer the projector has yet to show. */
    readonly votes: readonly string[];
  };
  /** Work that is being looked back at cannot be changed. */
  readonly isReview?: boolean;
  /** Nothing is kept or marked, and the pupil is told so. */
  readonly isPreview?: boolean;
  /** An attempt after the first, which is kept for the pupil and earns no grade. */
  readonly isRetake?: boolean;
  /** It holds earlier work that could not be read, and will save nothing over it. */
  readonly hasUnreadable?: boolean;
  /** Whether a save is likely to succeed, so that a pupil can be warned before starting. */
  isUsable(): boolean;
  /** Whether finished work has just been given a `new` grade, or has an `other` than its mark here. */
  grade?(): "new" | "other" | undefined;
  /** Everybody who has worked on a lesson here, the present pupil first. */
  load(lessonId: string): readonly Pupil[];
  /** Called on every change, with the present pupil's questions. Says whether it was kept. */
  save(lessonId: string, pupils: readonly Pupil[], questions: readonly LessonQuestion[]): boolean;
  /** Tells of changes made elsewhere, or to `isUsable` or `grade`. Returns the way to stop. */
  watch?(listener: () => void): () => void;
}

let replacement: Store | undefined;

/** Keeps this page's lessons somewhere other than the browser. Call it before any is drawn. */
export function replaceStore(store: Store): void {
  replacement = store;
}

export function replacedStore(): Store | undefined {
  return replacement;
}

/** Keeps work for as long as the page is open, as a preview should. */
export function memoryStore(): Store {
  const kept = new Map<string, readonly Pupil[]>();
  return {
    isUsable: () => true,
    load: (lessonId) => kept.get(lessonId) ?? [],
    save: (lessonId, pupils) => Boolean(kept.set(lessonId, pupils)),
  };
}
