import type { VNode } from "preact";
import { TOPICS } from "#exercises/kinds.ts";
import type { Attempts } from "#exercises/progress.ts";
import { range } from "#maths/lists.ts";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Exercise } from "./view.tsx";

const OUTCOMES = {
  first: ["tick", "right first time"],
  later: ["tick", "right"],
  wrong: ["close", "not right yet"],
  shown: ["minus", "solution shown"],
} as const;

/** Where the reader is in the set, how each question has gone, and the way to the others. */
export function Heading({ value, attempts }: { value: Exercise; attempts: Attempts }): VNode {
  const { kind, level, count, number } = value;
  const { set } = useWidget();
  return (
    <div class="exercise-head">
      <p aria-live="polite">
        <b>
          Question {number} of {count}
        </b>
        <span class="note">
          {TOPICS[kind].title} · Level&nbsp;{level}
        </span>
      </p>
      <ol class="exercise-pips" aria-label="Progress">
        {range(count, 1).map((other) => {
          const outcome = attempts[other]?.outcome;
          return (
            <li data-outcome={outcome} aria-current={other === number ? "step" : undefined}>
              {outcome && <Icon name={OUTCOMES[outcome][0]} />}
              <span class="spoken">{outcome ? OUTCOMES[outcome][1] : "not tried"}</span>
            </li>
          );
        })}
      </ol>
      <div class="controls row">
        <Button
          icon="back"
          label="The question before"
          data-step="back"
          disabled={number === 1}
          onClick={() => set({ question: number - 1 })}
        />
        <Button
          icon="next"
          label="The question after"
          data-step="next-last"
          disabled={number === count}
          onClick={() => set({ question: number + 1 })}
        />
      </div>
    </div>
  );
}
