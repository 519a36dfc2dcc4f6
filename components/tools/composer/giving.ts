import { listDrafts, type Draft } from "#classroom-ui/teacher/drafts.ts";
import { storedAs } from "#classroom/migrations/corrected-1.ts";
import { newWorkId } from "#lessons/identity.ts";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { asCorrection, changeBetween, withHeader, withRewordingsKept } from "#lessons/revise.ts";
import { idsIn, withoutIds, type Ids } from "./ids.ts";

/** A lesson as pupils may have it: as it last went out from here, or else as it was opened. */
export interface Given {
  /** The teacher's copy. */
  readonly text: string;
  readonly id: string;
  readonly revision: number;
  /** The text has changed since it went out under this id, and nobody has said how. */
  readonly isEdited?: boolean;
}

/** A draft with no `ids` is of the first release, or has yet to be opened. */
export interface KeptDraft extends Omit<Draft, "time"> {
  readonly ids?: Ids;
  readonly given?: Given;
  /** It was set aside when its draft became new work, and has not been changed since. */
  readonly isEarlier?: boolean;
}

export function givenAs(text: string): Given {
  const { id, revision, editedFrom } = readLesson(text);
  return editedFrom ? { text, id: editedFrom, revision, isEdited: true } : { text, id, revision };
}

/** The id that a draft would get as new work. A file or a deck made before then has it too. */
export function lotOf({ id, text }: Pick<KeptDraft, "id" | "text">): string {
  return newWorkId(id, text);
}

/** What comes from a file, a link or the first release may well be with pupils, just as it stands. */
export function opened(draft: KeptDraft): KeptDraft {
  if (draft.ids) return draft;
  const { id, text } = draft;
  return { id, text: withoutIds(text), ids: idsIn(text), given: givenAs(text) };
}

/** An old file opened again, or a second tab's copy, must be measured against what went out last. */
export function latestOf(own: Given): Given {
  const isSameProblem = ({ text }: Given): boolean =>
    own.isEdited || text === own.text || readLesson(text).problem === readLesson(own.text).problem;
  const all = listDrafts().flatMap(({ given }: KeptDraft) =>
    given?.id === own.id && !given.isEdited && isSameProblem(given) ? given : [],
  );
  const isLater = (given: Given, than: Given): boolean =>
    than.isEdited || given.revision > than.revision;
  return all.reduce((latest, given) => (isLater(given, latest) ? given : latest), own);
}

/** How a draft stands to what was given out. */
export interface Standing {
  readonly given: Given;
  /** Whether pupils would get anything else than they have. */
  readonly isChanged: boolean;
  /** The draft as the same piece of work: a correction, if it has changed. */
  readonly text: string;
  /** How many of the blocks of questions that pupils have are no longer in it. */
  readonly gone: number;
}

/** The time in seconds, so that of corrections made on two computers the later one counts. */
function revisionAfter({ revision }: Given): number {
  return Math.max(revision + 1, Math.floor(Date.now() / 1000));
}

/** `text` states the ids of those of its questions that have any. */
export function standingOf(text: string, given: Given): Standing {
  const corrected = withRewordingsKept(given.text, asCorrection(text, given.text));
  const [before, now] = [given.text, corrected].map((own) =>
    questionBlocks(readLesson(own)).map(({ key }) => key),
  );
  const isChanged =
    given.isEdited ||
    String(before) !== String(now) ||
    changeBetween(given.text, corrected) !== "nothing";
  const revision = isChanged ? revisionAfter(given) : given.revision;
  return {
    given,
    isChanged,
    text: withHeader(corrected, {
      revision: revision > 1 ? String(revision) : undefined,
      "stored-as": storedAs(readLesson(corrected), readLesson(given.text)),
    }),
    gone: before!.filter((key) => !now!.includes(key)).length,
  };
}
