// The rules of docs/teaching/pupils-work.md and marks.md, over plain objects. It imports nothing.

/** A choice is the same object for as long as the teacher says that it is the same choice. */
export interface Choice {
  firstWords: string;
}
/** To a dealt question it is how far out the pupil was. To a written one it is their words. */
export type Answer = Choice | number | string;

export interface Question {
  /** Outlasts every correction. */
  self: object;
  words: string;
  /** None, if it asks for a number. */
  choices: [Choice, words: string][];
  key: Answer;
  /** A row is dealt from this, and from the pupil's name too if it `isOwn`. */
  seed?: string;
  isOwn?: boolean;
  isWritten?: boolean;
}

export const WRITTEN_MARKS = 2;

/** The teacher's mark, and the answer that it was for. */
export interface Ruling {
  marks: number;
  answer?: Answer;
}

export interface Sheet {
  title: string;
  prose: string;
  /** What its prose poses. */
  cards: string;
  board: string;
  isHomework: boolean;
  /** Whether the teacher has typed ids, which are the same every week. */
  hasTypedIds?: boolean;
  questions: Question[];
}

/** One piece of work, with whatever the teacher has said is the same. */
export interface Work {
  markbook: { works: Work[]; own?: Edition; quoted: Edition[] };
  /** The rank of the latest text of it that the teacher has added to the report. */
  filed?: number;
}

export interface Edition {
  work: Work;
  sheet: Sheet;
  /** When it was written. */
  time: number;
  /** When it was called a correction, or 0. Nothing else tells a device which copy is the later. */
  rank: number;
  /** The teacher's copy. */
  text: string;
}

export interface Link {
  edition: Edition;
  isGivenBack: boolean;
  source: string;
}

/** One pupil's work on one device. A draft of `null` is text that cannot be read. */
export interface Script {
  checked: Map<object, Answer[]>;
  drafts: Map<object, Answer | null>;
  isHandedIn: boolean;
}

export interface HandIn {
  script: Script;
  edition: Edition;
  answers: Map<object, Answer | undefined>;
  time: number;
}

export function newWork(): Work {
  const work: Work = { markbook: { works: [], quoted: [] } };
  work.markbook.works.push(work);
  return work;
}

export const newScript = (): Script => ({
  checked: new Map(),
  drafts: new Map(),
  isHandedIn: false,
});

export function isLater(one: Link, other?: Link) {
  const [rank, isGivenBack] = [other?.edition.rank ?? 0, other?.isGivenBack];
  return one.edition.rank === rank ? one.isGivenBack && !isGivenBack : one.edition.rank > rank;
}

export function check(script: Script, self: object) {
  const [draft, earlier] = [script.drafts.get(self), script.checked.get(self) ?? []];
  if (draft === undefined || draft === null) return;
  script.drafts.delete(self);
  if (draft === earlier.at(-1)) return;
  script.checked.set(self, [...earlier, draft]);
  script.isHandedIn = false;
}

export function onScreen({ drafts, checked }: Script, self: object) {
  return drafts.has(self) ? drafts.get(self) : checked.get(self)?.at(-1);
}

/** In practice the first answer checked counts. In homework it is the one on the screen. */
export function handIn(script: Script, edition: Edition, time: number): HandIn {
  const { questions, isHomework } = edition.sheet;
  for (const { self, isWritten } of questions) {
    if (isWritten) continue;
    if (isHomework) {
      script.drafts.set(self, onScreen(script, self)!);
      if (script.drafts.get(self) === undefined) script.drafts.delete(self);
      script.checked.delete(self);
    }
    check(script, self);
  }
  script.isHandedIn = true;
  const answers = new Map(
    questions.map(({ self, isWritten }) => [
      self,
      isWritten ? script.drafts.get(self)! : script.checked.get(self)?.[0],
    ]),
  );
  return { script, edition, answers, time };
}

/** Words, and a choice that the question has lost, are for the teacher to mark. */
export function markOf({ choices, key, isWritten }: Question, answer?: Answer) {
  if (isWritten) return answer ? "held" : "blank";
  const isLost = typeof answer === "object" && !choices.some(([own]) => own === answer);
  return isLost ? "held" : Number(answer === key);
}

/** Of one pupil's hand-ins, the first homework counts, or else the latest, that had the question. */
export function countedFor({ self }: Question, handIns: HandIn[]) {
  const order = ({ edition, time }: HandIn) => (edition.sheet.isHomework ? time - 1e9 : -time);
  return handIns.toSorted((a, b) => order(a) - order(b)).find(({ answers }) => answers.has(self));
}

/** A hand-in from after a correction waits until the report has that. */
export function isAhead({ edition: { work, rank } }: HandIn, key: Edition) {
  return rank > (work.filed ?? (work === key.work ? key.rank : Infinity));
}

/** Each pupil's marks. Words left blank cost theirs once anybody's have been marked. */
export function marksOf(
  { questions }: Sheet,
  pupils: [id: string, HandIn[]][],
  rulings: Map<string, Map<object, Ruling>>,
) {
  const columns = questions.map((question) => {
    const rulingOf = (id: string) => rulings.get(id)?.get(question.self);
    const answers = pupils.map(([, own]) => countedFor(question, own)?.answers);
    const isBegun = pupils.some(([id], at) => answers[at] && rulingOf(id));
    return pupils.map(([id], at) => {
      if (!answers[at]) return "not set";
      const [answer, ruling] = [answers[at].get(question.self), rulingOf(id)];
      if (ruling) return ruling.answer === answer ? ruling.marks : `${ruling.marks}, to look at`;
      const mark = markOf(question, answer);
      return mark === "blank" && isBegun ? 0 : mark;
    });
  });
  return Object.fromEntries(pupils.map(([id], at) => [id, columns.map((own) => own[at])]));
}
