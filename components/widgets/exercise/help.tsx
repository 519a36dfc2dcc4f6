import type { VNode } from "preact";
import type { Question } from "#exercises/question.ts";
import { Fold } from "#ui/controls.tsx";
import { NestedWidget } from "#ui/other-widget.tsx";
import { QuestionPicture, Wording } from "#puzzles/questions/picture.tsx";
import { useWidget } from "#runtime/context.ts";

export function Hints({ hints }: { hints: readonly string[] }): VNode {
  return (
    <div class="exercise-hints" aria-live="polite">
      {hints.map((hint, index) => (
        <p>
          <b>Hint {index + 1}.</b> <Wording text={hint} />
        </p>
      ))}
    </div>
  );
}

export function Solution({ solution }: Pick<Question, "solution">): VNode {
  const { steps, pictures = [], demonstration } = solution;
  const shown = (
    <>
      <p class="note">{demonstration.caption}</p>
      <NestedWidget name={demonstration.widget} attributes={demonstration.attributes} />
    </>
  );
  return (
    <div class="column">
      <div class="exercise-working">
        <b>Solution</b>
        {steps.map((step) => (
          <p>
            <Wording text={step} />
          </p>
        ))}
      </div>
      {pictures.map((picture) => (
        <QuestionPicture picture={picture} />
      ))}
      {/* A second widget would push the working off a projector's screen. */}
      <div class="column" aria-live="off">
        {useWidget().projecting ? (
          <Fold title="See it on the widget" reading>
            {shown}
          </Fold>
        ) : (
          shown
        )}
      </div>
    </div>
  );
}
