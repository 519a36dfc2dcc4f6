import type { VNode } from "preact";
import { countMoves } from "#maths/bognar/moves.ts";
import { plural } from "#words/format.ts";
import { Effect } from "#puzzles/bognar/effect.tsx";
import { UNITS } from "#puzzles/bognar/spoken.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import type { Plan } from "./plan.ts";

const FINGER_ADVICE: Readonly<Record<number, string>> = {
  3: "Carry a piece from a full double hole to an empty place.",
  4: "These are single holes, so they go first. Parking two pieces in a right-hand corner makes room.",
  5: "The left corners may move, so long as they come back.",
  6: "Single holes first again. Parking two pieces at the top or bottom makes room.",
  7: "Only these two are left to exchange.",
};

/** The method's steps, with the present one explained. */
export function Guide({ plan, onPlay }: { plan: Plan; onPlay(moves: string): void }): VNode {
  const { method, step, made, rest } = plan;
  const number = step?.number ?? Infinity;
  const byGravity = method.mode === "gravity";
  return (
    <div class="bognar-guide">
      <ol aria-hidden="true">
        {method.aims.map((aim, index) => (
          <li title={aim} data-when={["done", "now", "later"][Math.sign(index + 1 - number) + 1]}>
            {index + 1}
          </li>
        ))}
      </ol>
      {/* Above the words, whose height changes, so that it stays under the pointer. */}
      <Controls>
        <Button icon="last" disabled={!step} onClick={() => onPlay(step!.moves.slice(made))}>
          Do this step
        </Button>
        <span class="note">{plural(countMoves(rest, method.mode), UNITS[method.mode])} left</span>
      </Controls>
      <div aria-live="polite">
        <p>
          <b>{step ? `Step ${number}: ${method.aims[number - 1]}` : "Nothing left to do"}</b>
        </p>
        {step ? (
          <p>
            {made === 0 ? `${step.reason} Play` : "Carry on to the end of"}{" "}
            <b class="bognar-sequence">
              {[...step.moves].map((letter, at) => (
                <span data-made={at < made || undefined}>{letter}</span>
              ))}
            </b>
          </p>
        ) : (
          <p>Scramble the puzzle, and the method will take it from there.</p>
        )}
      </div>
      {step?.added && <p class="note">This rule is ours: the article has none for this case.</p>}
      {!byGravity && number in FINGER_ADVICE && <p class="note">{FINGER_ADVICE[number]}</p>}
      {step && byGravity && number > 3 && <Effect moves={step.moves} />}
    </div>
  );
}
