import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { isSettled, outcomeAfter, UNTRIED, type Attempt } from "#exercises/progress.ts";
import type { Answers, Mark, Question } from "#exercises/question.ts";
import { Button } from "#ui/button.tsx";
import { Wording } from "#puzzles/questions/picture.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { AnswerField, LivePicture, type Form } from "./fields.tsx";
import { Hints, Solution } from "./help.tsx";

interface CardProps {
  question: Question;
  attempt: Attempt;
  /** What has been typed since the page was opened, checked or not. */
  draft?: Answers;
  onDraft(answers: Answers): void;
  onAttempt(attempt: Attempt): void;
  /** The way on, once the question is settled. */
  onwards?: ComponentChildren;
}

const LEADS = { right: "Right.", wrong: "Not yet.", unread: "" };
const TONES = { right: "good", wrong: "bad", unread: "plain" } as const;

export function Card({ question, attempt, draft, onDraft, onAttempt, onwards }: CardProps): VNode {
  const { prompt, picture, fields, hints } = question;
  const id = useId();
  const [unread, setUnread] = useState<Mark>();
  const answers = draft ?? attempt.answers;
  const isChecked = fields.every(
    ({ name }) => answers[name] !== undefined && answers[name] === attempt.answers[name],
  );
  const mark = unread ?? (isChecked ? question.mark(answers) : undefined);
  const isShown = attempt.hints > hints.length;
  const isLastHint = attempt.hints >= hints.length || isSettled(attempt.outcome);

  function check(): void {
    const result = question.mark(answers);
    setUnread(result.verdict === "unread" ? result : undefined);
    if (result.verdict === "unread") return;
    onAttempt({ ...attempt, answers, outcome: outcomeAfter(attempt.outcome, result.verdict) });
  }

  function help(): void {
    if (!isLastHint) return onAttempt({ ...attempt, hints: attempt.hints + 1 });
    onAttempt({
      ...attempt,
      hints: hints.length + 1,
      outcome: outcomeAfter(attempt.outcome, "shown"),
    });
  }

  const form: Form = {
    answers,
    faulty: mark?.field,
    feedbackId: id,
    check,
    change(field, text) {
      setUnread(undefined);
      onDraft({ ...answers, [field]: text });
    },
  };

  return (
    <div class="column">
      <p class="exercise-prompt">
        <Wording text={prompt} />
      </p>
      <div class="exercise-body" data-picture={picture?.type}>
        {picture && <LivePicture picture={picture} fields={fields} form={form} />}
        <div class="column">
          <div class="exercise-fields">
            {fields.map(
              (field) => field.type !== "gap" && <AnswerField field={field} form={form} />,
            )}
          </div>
          <div id={id} class="exercise-feedback" data-empty={!mark || undefined}>
            <Verdict open tone={mark && TONES[mark.verdict]}>
              {mark && (
                <>
                  <strong>{LEADS[mark.verdict]}</strong> <Wording text={mark.feedback} />
                </>
              )}
            </Verdict>
          </div>
          <Hints hints={isShown ? [] : hints.slice(0, attempt.hints)} />
          {/* Answering is the point of the widget, so these stay with hide-controls. */}
          <div class="controls row">
            <Button class={isSettled(attempt.outcome) ? undefined : "primary"} onClick={check}>
              Check
            </Button>
            <Button
              icon={isLastHint ? "eye" : "hint"}
              data-step="next"
              disabled={isShown}
              onClick={help}
            >
              {isLastHint ? "Show the solution" : attempt.hints > 0 ? "Another hint" : "Hint"}
            </Button>
            {isSettled(attempt.outcome) && onwards}
          </div>
        </div>
      </div>
      <div class="exercise-solution" aria-live="polite">
        {isShown && <Solution solution={question.solution} />}
      </div>
    </div>
  );
}

/** In front of a class every question starts unanswered, and nothing is added to the progress. */
export function ProjectedCard({ question }: { question: Question }): VNode {
  const [attempt, setAttempt] = useState(UNTRIED);
  const [draft, setDraft] = useState<Answers>();
  return (
    <Card
      question={question}
      attempt={attempt}
      draft={draft}
      onDraft={setDraft}
      onAttempt={setAttempt}
    />
  );
}
