import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part } from "#lessons/outline.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";
import { CardEditor } from "./card.tsx";
import { Gallery } from "./gallery.tsx";
import { Menu } from "./menu.tsx";
import {
  blankStep,
  cardOf,
  dealtAfresh,
  hasFields,
  isBlank,
  moved,
  stepHolding,
  withCardMoved,
  withCards,
  type Card,
} from "./plan.ts";
import { QuestionMenu } from "./question-menu.tsx";
import type { Session } from "./session.ts";
import type { Shelf } from "./shelf.ts";
import type { PlacedFault } from "./use-checked.ts";
import { useCrowded } from "./use-crowded.ts";

export interface OutlineProps {
  session: Session;
  shelf: Shelf;
  faults: readonly PlacedFault[];
  /** Gives the focus to the first of these selectors that matches, once the change is drawn. */
  lead(...selectors: string[]): void;
}

/** Takes a block in hand, and starts in its words if it has any. */
export function enter({ session, lead }: OutlineProps, id: number): void {
  session.hold(id);
  lead(`[data-card="${id}"] :is(.ProseMirror, textarea)`, `[data-card="${id}"]`);
}

export function addStep(props: OutlineProps): void {
  const { session } = props;
  const [fresh, step] = [blankStep(), session.step + 1];
  const isAdded = session.edit({ steps: session.plan.steps.toSpliced(step, 0, fresh) }, { step });
  if (isAdded) enter(props, fresh[0]!.id);
}

function StepHeading({ session, hasTools }: { session: Session; hasTools: boolean }): VNode {
  const {
    step,
    plan: { steps },
  } = session;
  const isCrowded = useCrowded(session.plan, step, session.id);
  const move = (to: number): (() => void) | undefined =>
    steps[to] && (() => session.edit({ steps: moved(steps, step, to) }, { step: to }));
  const copy = (): unknown =>
    session.edit(
      { steps: steps.toSpliced(step + 1, 0, steps[step]!.map(dealtAfresh).map(cardOf)) },
      { step: step + 1 },
    );
  return (
    <div class="compose-heading">
      <h2>{t("Step {step} of {count}", { step: step + 1, count: steps.length })}</h2>
      <p class="compose-crowded" role="status">
        {isCrowded && <span>{t("This will not fit a projector. Split or shorten it.")}</span>}
      </p>
      {hasTools && (
        <Menu
          label={t("Move, copy or delete this step")}
          items={[
            ["up", t("Move this step earlier"), move(step - 1)],
            ["down", t("Move this step later"), move(step + 1)],
            ["copy", t("Duplicate this step"), copy],
            ["bin", t("Delete this step"), () => session.edit({ steps: steps.toSpliced(step, 1) })],
          ]}
        />
      )}
    </div>
  );
}

/** The step in hand: its blocks, and the ways to add another. */
export function StepEditor(props: OutlineProps): VNode {
  const { session, shelf, faults, lead } = props;
  const [menu, setMenu] = useState<"gallery" | "question">();
  const { steps } = session.plan;
  const cards = steps[session.step]!;
  /** A widget or a question has many tools, so the step’s own give way while one is in hand. */
  const form = cards.find((card) => card.id === session.card && hasFields(card));
  const top = useRef<HTMLDivElement>(null);

  // Another step is shown from its start, however far down the last was read.
  useLayoutEffect(() => {
    if (top.current!.getBoundingClientRect().top < 0) top.current!.scrollIntoView();
  }, [session.step, session.id]);

  function add(part: Part): void {
    const card = cardOf(dealtAfresh(part));
    // An empty box of text makes way for a block that has words of its own.
    const kept = isBlank(cards) && ["", "ask", "exercise"].includes(part.name) ? [] : cards;
    // Notes stay last.
    const at =
      part.name === "notes" ? kept.length : kept.findLastIndex(({ name }) => name !== "notes") + 1;
    setMenu(undefined);
    if (session.edit({ steps: steps.toSpliced(session.step, 1, kept.toSpliced(at, 0, card)) })) {
      enter(props, card.id);
    }
  }

  function putDown({ id }: Card): void {
    session.hold();
    lead(`[data-card="${id}"] [data-tool="edit"]`);
  }

  function mover({ id }: Card, by: 1 | -1): (() => void) | undefined {
    const next = withCardMoved(steps, id, by);
    return (
      next &&
      (() => {
        session.edit({ steps: next }, { step: stepHolding(next, id) });
        lead(`[data-card="${id}"] .compose-more button`);
      })
    );
  }

  function editor(card: Card, index: number): VNode {
    const { id } = card;
    function become(heirs: Card[], spell?: string): void {
      const next = withCards(session.plan.steps, id, ...heirs);
      session.edit({ steps: next }, { spell: spell && id + spell });
      session.hold(id);
    }
    return (
      <CardEditor
        key={id}
        card={card}
        shelf={shelf}
        faults={faults.filter((fault) => fault.card === id)}
        isInHand={id === session.card || isBlank(cards)}
        onTake={(isAtCaret) => {
          session.hold(id);
          if (!isAtCaret) lead(`[data-card="${id}"]`);
        }}
        onChange={(body, spell) => become([{ ...card, body }], spell)}
        onUp={mover(card, -1)}
        onDown={mover(card, 1)}
        onCopy={() => become([card, cardOf(dealtAfresh(card))])}
        onDelete={() => {
          become([]);
          lead(`[data-card="${cards[index + 1]?.id}"]`, ".compose-add button");
        }}
      />
    );
  }

  return (
    <div ref={top} class="compose-step">
      <StepHeading session={session} hasTools={!form} />
      {cards.map(editor)}
      {form ? (
        <div key="done" class="compose-done">
          <Button icon="tick" onClick={() => putDown(form)}>
            {t("Done")}
          </Button>
        </div>
      ) : (
        <div class="compose-add row" role="group" aria-label={t("Add to this step")}>
          <Button icon="plus" onClick={() => add({ name: "", body: "" })}>
            {t("Text")}
          </Button>
          <Button icon="plus" onClick={() => setMenu("gallery")}>
            {t("Widget or figure")}
          </Button>
          <Button icon="plus" onClick={() => setMenu("question")}>
            {t("Question")}
          </Button>
          {cards.every(({ name }) => name !== "notes") && (
            <Button icon="plus" onClick={() => add({ name: "notes", body: "" })}>
              {t("Notes")}
            </Button>
          )}
        </div>
      )}
      {menu === "gallery" && (
        <Gallery shelf={shelf} onPick={add} onClose={() => setMenu(undefined)} />
      )}
      {menu === "question" && <QuestionMenu onPick={add} onClose={() => setMenu(undefined)} />}
    </div>
  );
}
