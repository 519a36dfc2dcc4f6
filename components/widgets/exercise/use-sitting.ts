import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { TOPICS } from "#exercises/kinds.ts";
import {
  HOMEWORK,
  pupilOf,
  withPupil,
  workOn,
  type Progress,
  type SetProgress,
} from "#exercises/progress.ts";
import type { Question } from "#exercises/question.ts";
import { codeOf, freshSeed } from "#exercises/seed.ts";
import { nameOf, questionsOf, type ExerciseSet } from "#exercises/set.ts";
import { SettingError } from "#exercises/setting-error.ts";
import { isSettled, markWork, type Outcome, type Work } from "#exercises/work.ts";
import { useWidget, type Stage } from "#runtime/context.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { changeProgress, useProgress } from "./store.ts";

export interface Exercise extends ExerciseSet {
  readonly isHomework: boolean;
  /** The question that was asked for, from 1. */
  readonly number?: number;
}

/** One pupil at one set. */
export interface Sitting {
  readonly progress: Progress;
  readonly isSaved: boolean;
  /** Present once an own set has one. */
  readonly code?: string;
  /** Whether the code comes from the pupil's name, because none can be kept. */
  readonly isByName: boolean;
  readonly setName: string;
  readonly stored?: SetProgress;
  /** Empty until they are loaded. While `error` is present they are the last good ones. */
  readonly questions: readonly Question[];
  readonly error?: SettingError;
  readonly retry?: () => void;
  readonly work: readonly Work[];
  readonly outcomes: readonly (Outcome | undefined)[];
  /** The question in view. */
  readonly number: number;
}

/** The elements that have already gone back to where their pupil was, so that Reset can leave. */
const resumed = new WeakSet<Stage>();

/** What a pupil's work on it is kept under. */
export function setNameOf(exercise: Exercise, code?: string): string {
  const name = nameOf(exercise, code);
  return exercise.isHomework ? `${HOMEWORK}${exercise.count}:${name}` : name;
}

export function useSitting(exercise: Exercise): Sitting {
  const { kind, count, isOwn, isHomework } = exercise;
  const { stage, locked, set } = useWidget();
  const { progress, isSaved } = useProgress();
  const { module, retry } = useLazy(TOPICS[kind].load);
  const pupil = pupilOf(progress);

  const isByName = useRef(false);
  isByName.current = isOwn && !pupil.code && (isByName.current || !isSaved);
  const code = isByName.current ? codeOf(pupil.name ?? "") : isOwn ? pupil.code : undefined;
  useLayoutEffect(() => {
    if (!isOwn || code) return;
    const fresh = pupil.name ? codeOf(pupil.name) : freshSeed(Math.random);
    changeProgress((now) => withPupil(now, { code: pupilOf(now).code ?? fresh }));
  }, [isOwn, code, progress.current]);

  useLayoutEffect(() => {
    if (resumed.has(stage)) return;
    resumed.add(stage);
    if (locked || isHomework || exercise.number) return;
    const seeds = [exercise.seed];
    for (;;) {
      const next = pupil.sets[nameOf({ ...exercise, seed: seeds.at(-1)! }, code)]?.next;
      if (!next || seeds.includes(next)) break;
      seeds.push(next);
    }
    if (seeds.length > 1) set({ seed: seeds.at(-1) });
  }, []);

  const name = nameOf(exercise, code);
  const setName = setNameOf(exercise, code);
  const lastGood = useRef<readonly Question[]>([]);
  const { questions, error } = useMemo(() => {
    try {
      lastGood.current = module ? questionsOf(module.default, exercise, code) : [];
      return { questions: lastGood.current };
    } catch (thrown) {
      if (thrown instanceof SettingError) return { questions: lastGood.current, error: thrown };
      throw thrown;
    }
  }, [module, name, count]);

  const stored = pupil.sets[setName];
  const work = workOn(questions, stored);
  const outcomes = questions.map((question, index) => markWork(question, work[index]!).outcome);
  // Chosen on arrival only: a right answer must not take its question away.
  const unfinished = useMemo(
    () => outcomes.findIndex((outcome) => !isSettled(outcome)) + 1 || 1,
    [questions, setName, progress.current],
  );
  const number = error ? 1 : (exercise.number ?? unfinished);
  return {
    progress,
    isSaved,
    code,
    isByName: isByName.current,
    setName,
    stored,
    questions,
    error,
    retry,
    work,
    outcomes,
    number,
  };
}
