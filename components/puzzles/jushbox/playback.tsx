import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Box, formatBox, formatMoves, type Move, playAll } from "#maths/jushbox/box.ts";
import { movesOf, type Step } from "#maths/jushbox/steps.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { Stepper } from "#ui/stepper.tsx";
import { t } from "#words/message.ts";
import { prefersReducedMotion } from "#runtime/motion.ts";
import css from "./playback.css?inline";
import { describeStep } from "./step-words.ts";
import { SLIDE_MS } from "./use-slide.ts";

export interface Playback {
  readonly steps: readonly Step[];
  /** How many steps are done. */
  readonly step: number;
  /** The moves of those steps, and the position after them. */
  readonly done: readonly Move[];
  readonly box: Box;
  /** What to draw. It follows `box` one move at a time. */
  readonly shown: { readonly box: Box; readonly done: readonly Move[] };
}

const BEAT_MS = SLIDE_MS + 50;

/** Plays a sequence up to a step. Stepping by one is shown move by move; anything else jumps. */
export function usePlayback(start: Box, steps: readonly Step[], wanted: number): Playback {
  const step = Math.min(wanted, steps.length);
  const moves = useMemo(() => movesOf(steps), [steps]);
  const name = useMemo(() => formatBox(start) + formatMoves(moves), [start, moves]);
  const target = movesOf(steps.slice(0, step)).length;
  const last = useRef({ name, step, count: target });
  const [, refresh] = useState({});

  if (last.current.name !== name || last.current.step !== step) {
    const walks = last.current.name === name && Math.abs(last.current.step - step) === 1;
    // A reader who hurries on skips what is left of the step before.
    const from = movesOf(steps.slice(0, last.current.step)).length;
    const count = walks && !prefersReducedMotion() ? from + Math.sign(target - from) : target;
    last.current = { name, step, count };
  }
  const { count } = last.current;

  useLayoutEffect(() => {
    if (count === target) return;
    const timer = setTimeout(() => {
      last.current.count += Math.sign(target - count);
      refresh({});
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [name, count, target]);

  const box = useMemo(() => playAll(start, moves.slice(0, target)), [name, target]);
  const shown = useMemo(() => playAll(start, moves.slice(0, count)), [name, count]);
  return {
    steps,
    step,
    done: moves.slice(0, target),
    box,
    shown: { box: shown, done: moves.slice(0, count) },
  };
}

interface PlaybackStepperProps {
  playback: Playback;
  /** What else to set while the playback is under way. */
  also?: (step: number) => Patch;
}

/** The stepper for a playback. It keeps its place in the attribute `step`. */
export function PlaybackStepper({ playback: { steps, step }, also }: PlaybackStepperProps): VNode {
  const { set } = useWidget();
  return (
    <Stepper
      step={step}
      last={steps.length}
      pace={500 + BEAT_MS * (steps[step - 1]?.moves.length ?? 0)}
      onStep={(next) => set({ ...also?.(next), step: next || undefined })}
    />
  );
}

/** A very long sequence lists only the steps near the present one. */
const LISTED = 100;

export function StepList({ playback: { steps, step } }: { playback: Playback }): VNode {
  useStyles(css);
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, Math.floor(step / LISTED) * LISTED - 1);
  // While the answer is hidden, so are the steps still to come.
  const end = useWidget().answerHidden ? step : first + LISTED + 1;

  useLayoutEffect(() => {
    const current = list.current!.querySelector<HTMLElement>("[aria-current]");
    list.current!.scrollTop = current ? current.offsetTop - current.offsetHeight : 0;
  }, [step, steps]);

  return (
    <ol
      ref={list}
      class="jb-steps scrolls"
      start={first + 1}
      tabIndex={0}
      aria-label={t("The steps")}
    >
      {steps.slice(first, end).map((listed, index) => (
        <li key={first + index} aria-current={first + index + 1 === step ? "step" : undefined}>
          <p>
            {describeStep(listed)}{" "}
            <span class="note">
              {t("{count, plural, one {# move} other {# moves}}", { count: listed.moves.length })}
            </span>
          </p>
        </li>
      ))}
    </ol>
  );
}
