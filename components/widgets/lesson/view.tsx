import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { describeFault } from "#lessons/faults.ts";
import { writeHandIn } from "#classroom/hand-in.ts";
import { answered, modeOf } from "#classroom/rules.ts";
import { scoreLesson } from "#classroom/score.ts";
import { replacedStore } from "#classroom/store.ts";
import { useTurn } from "#classroom-ui/use-turn.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { workOf } from "#lessons/problem.ts";
import { translated } from "#lessons/translation.ts";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Loading } from "#ui/loading.tsx";
import { currentLanguage } from "#words/language.ts";
import { say, t } from "#words/message.ts";
import { Deck } from "./deck.tsx";
import { latestCopy, takeInLesson, type Copy } from "./earlier.ts";
import { exampleWords } from "./example.ts";
import { useChosenLanguage } from "./language.tsx";
import { Page } from "./page.tsx";
import { prepare, type Prepared } from "./prepare.ts";
import { InLesson } from "#questions/prose.tsx";
import { Steps } from "./steps.tsx";
import css from "./styles.css?inline";

export const VIEWS = ["steps", "deck", "page"] as const;

export interface Showing {
  readonly lesson: Lesson;
  /** Either form of its text. */
  readonly source: string;
  readonly isExample: boolean;
  readonly view: (typeof VIEWS)[number];
  /** From 1. Without it, wherever the pupil was. */
  readonly step?: number;
  /** In place of the header’s. */
  readonly sendTo?: string;
}

type Ready = Prepared & { readonly copy: Copy; readonly linked: Lesson };

/** Where translations of its blocks may be found. The ready-made lessons' come with the messages. */
function wordsOf({ isExample }: Showing): (piece: string) => unknown {
  const pairs = isExample && exampleWords();
  return pairs ? (piece) => pairs.get(piece) : currentLanguage().translate;
}

function Player({ ready, value }: { ready: Ready; value: Showing }): VNode {
  const { copy, linked, lesson, dealer, faults } = ready;
  const { projecting, set } = useWidget();
  const { id } = lesson;
  const takeIn = useCallback(() => takeInLesson(copy.lesson, dealer), [linked]);
  const turn = useTurn(replacedStore() ? id : workOf(lesson), {
    questions: () => questions,
    takeIn,
    lesson: copy.lesson,
  });
  const { pupil, store } = turn;
  // Only the example can be projected from its steps. Any other lesson's are a pupil's.
  const view = projecting && value.isExample ? "deck" : value.view;
  const isPupil = view === "steps";
  const seed = isPupil ? pupil.seed : "";
  const questions = useMemo(() => dealer.deal(seed), [dealer, seed]);
  const steps = lesson.steps.length;
  // Work that is only being looked back at does not keep its place.
  const isPlaceKept = isPupil && !store.isReview;
  const wanted = value.step ?? (value.view === "steps" ? pupil.step : 1);
  const step = Math.max(1, Math.min(steps, wanted));

  const mode = modeOf(lesson, pupil, store);
  const { correct, firstTime, ...counts } = useMemo(() => {
    const works = mode === "homework" ? answered(pupil, questions, mode) : pupil.works;
    return scoreLesson(questions, isPupil ? works : {});
  }, [questions, pupil, mode, isPupil]);
  const score = { ...counts, ...(lesson.hasKey && { correct, firstTime }) };
  const handIn = useMemo(() => {
    if (!isPupil || !pupil.handedIn) return undefined;
    // A platform's seed comes from its own id for the learner, and says nothing of the name.
    const own = store.learner ? { ...pupil, begunAs: pupil.name } : pupil;
    return pupil.code ?? writeHandIn(copy.lesson, own);
  }, [copy, pupil, isPupil]);
  const [fault] = faults;
  const status = linked !== value.lesson ? "working" : fault ? "error" : "ready";
  const message = status === "error" ? say(describeFault(fault!)) : undefined;
  useResult({ status, message, steps, step, ...score, handIn });

  function go(to: number): void {
    if (isPlaceKept) turn.change((present) => ({ ...present, step: to }));
    if (!isPlaceKept || value.step !== undefined) set({ step: to });
  }

  if (steps === 0) return <p class="note">{t("This lesson has nothing in it yet.")}</p>;
  const shared = { id, lesson, questions, step, go };
  if (view === "deck") return <Deck key={id} {...shared} />;
  if (view === "page") return <Page {...shared} source={value.source} />;
  const sendTo = value.sendTo || copy.lesson.sendTo;
  const addressed = { ...copy, lesson: { ...copy.lesson, sendTo } };
  return <Steps {...shared} copy={addressed} {...{ turn, mode, handIn }} />;
}

function Waiting({ retry }: { retry?: () => void }): VNode {
  const message = t("This lesson could not be loaded.");
  useResult(retry ? { status: "error", message } : { status: "working" });
  return <Loading retry={retry} />;
}

export function LessonView({ value }: { value: Showing }): VNode | null {
  useStyles(css);
  const { fault, stage, nested, project } = useWidget();
  const [ready, setReady] = useState<Ready>();
  const [hasFailed, setFailed] = useState(false);
  useChosenLanguage(value.lesson, value.view !== "deck");

  // The last lesson stays in view until this one is ready, so that a preview does not flicker.
  useLayoutEffect(() => {
    let isWanted = !hasFailed;
    if (isWanted) {
      const linked = value.lesson;
      const isKept = value.view === "steps" && !replacedStore();
      const copy = isKept ? latestCopy(linked, value.source) : { lesson: linked };
      prepare(translated(copy.lesson, wordsOf(value))).then(
        (prepared) => isWanted && setReady({ ...prepared, copy, linked }),
        () => isWanted && setFailed(true),
      );
    }
    return () => void (isWanted = false);
  }, [value.lesson, value.view, hasFailed]);

  useLayoutEffect(() => {
    const isAlone = !nested && parent === window;
    const hasPage = !stage.site || document.querySelector('main[data-widget="lesson"]');
    if (!isAlone || !hasPage) return;
    if (value.lesson.title && !fault)
      document.title = translated(value.lesson, wordsOf(value)).title;
    if (value.view === "deck" && !fault) project(true);
  }, []);

  // A pupil whose link is broken must not be set to work on the example.
  if (fault && value.isExample) return null;
  if (hasFailed || !ready)
    return <Waiting retry={hasFailed ? () => setFailed(false) : undefined} />;
  return (
    <InLesson lesson={ready.lesson}>
      <Player ready={ready} value={value} />
    </InLesson>
  );
}
