import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { dealQuestions, type SetName } from "#exercises/kind.ts";
import { TOPICS } from "#exercises/kinds.ts";
import { isSettled, scoreOf, UNTRIED, withSet, type Attempt } from "#exercises/progress.ts";
import type { Answers } from "#exercises/question.ts";
import { branchSeed, freshSeed } from "#exercises/seed.ts";
import { range } from "#maths/lists.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { LOAD_FAILURE } from "#runtime/load-failure.ts";
import { useStyles } from "#runtime/styles.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Card, ProjectedCard } from "./card.tsx";
import { Heading } from "./heading.tsx";
import { newSet, Settings } from "./settings.tsx";
import { changeProgress, useProgress } from "./store.ts";
import css from "./styles.css?inline";

export interface Exercise extends SetName {
  readonly count: number;
  readonly isOwn: boolean;
  readonly compose: ComposeOrder;
  /** The question in view, from 1. */
  readonly number: number;
}

export function ExerciseView({ value }: { value: Exercise }): VNode {
  useStyles(css);
  const { kind, level, count, isOwn, compose, number } = value;
  const { projecting, locked, set } = useWidget();
  const { progress, isSaved } = useProgress();
  const { module, retry } = useLazy(TOPICS[kind].load);
  const [drafts, setDrafts] = useState<Readonly<Record<string, Answers>>>({});
  const card = useRef<HTMLDivElement>(null);

  const needsCode = isOwn && !progress.code;
  useLayoutEffect(() => {
    if (needsCode)
      changeProgress((stored) => ({ ...stored, code: stored.code ?? freshSeed(Math.random) }));
  }, [needsCode, progress]);

  const seed = isOwn && progress.code ? branchSeed(value.seed, progress.code) : value.seed;
  // The two orders of product have different answers, so each keeps its own progress.
  const setName = [kind === "product" ? `${kind}:${compose}` : kind, level, seed].join("/");
  const questions = useMemo(
    () => module && dealQuestions(module.default, { kind, level, seed }, count, compose),
    [module, setName, count],
  );
  const question = questions?.[number - 1];
  const attempts = progress.sets[setName] ?? {};
  const score = scoreOf(attempts, count);
  useResult(
    retry
      ? { status: "error", message: LOAD_FAILURE }
      : { status: question && !needsCode ? "ready" : "working", ...score, count, seed },
  );

  /** The button that was pressed goes with its question, so the focus needs somewhere to be. */
  function goOn(patch: Patch): void {
    card.current?.focus();
    set(patch);
  }

  function record(attempt: Attempt): void {
    changeProgress((stored) =>
      withSet(stored, setName, { ...stored.sets[setName], [number]: attempt }),
    );
  }

  const place = `${setName}/${number}`;
  const order = range(count).map((step) => ((number + step) % count) + 1);
  const next = order.find((other) => !isSettled(attempts[other]?.outcome));
  const onwards = next ? (
    <Button class="primary" onClick={() => goOn({ question: next })}>
      Next question
    </Button>
  ) : (
    !locked && (
      <Button class="primary" icon="shuffle" onClick={() => goOn(newSet())}>
        Another set
      </Button>
    )
  );

  return (
    <div class="column">
      <Heading value={value} attempts={projecting ? {} : attempts} />
      <div ref={card} class="exercise-card" tabIndex={-1}>
        {!question ? (
          <Loading retry={retry} />
        ) : projecting ? (
          <ProjectedCard key={place} question={question} />
        ) : (
          <Card
            key={place}
            question={question}
            attempt={attempts[number] ?? UNTRIED}
            draft={drafts[place]}
            onDraft={(answers) => setDrafts({ ...drafts, [place]: answers })}
            onAttempt={record}
            onwards={onwards}
          />
        )}
      </div>
      {!projecting && (
        <div class="exercise-foot">
          <p class="note" role="status">
            {score.asked > 0 &&
              `${next ? "" : "Finished: "}${score.correct} of ${count} right, ${score.firstTime} at the first try.`}
          </p>
          <Settings
            value={value}
            seed={seed}
            setName={setName}
            isSaved={isSaved}
            onClear={() => setDrafts({})}
          />
        </div>
      )}
    </div>
  );
}
