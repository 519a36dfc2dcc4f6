import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ask, Option } from "#lessons/ask.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { Toggle } from "#ui/options.tsx";
import { t } from "#words/message.ts";
import { spliced } from "../plan.ts";
import { ProseEditor } from "../prose/editor.tsx";
import { Tool } from "../tool.tsx";
import { Box } from "../typed.tsx";
import { askIn, writeAsk } from "./ask-text.ts";
import type { BlockProps } from "./widget.tsx";

interface PartProps {
  ask: Ask;
  set(change: Partial<Ask>, spell?: string): void;
}

function Options({ ask: { form, options }, set }: PartProps): VNode {
  const isChoice = form === "choices";
  const list = useRef<HTMLDivElement>(null);
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    if (isAdding.current)
      [...list.current!.querySelectorAll<HTMLElement>("[type=text]")].at(-2)!.focus();
    isAdding.current = false;
  });

  const rows = options.map((option, index) => {
    const { text, isRight, feedback } = option;
    const number = index + 1;
    const change = (patch: Partial<Option>, spell?: string): void =>
      set({ options: spliced(options, index, 1, { ...option, ...patch }) }, spell && spell + index);
    const mayGo = isChoice ? options.length > 2 : !isRight;
    const name = isRight ? t("The right number") : t("A wrong number that you expect");
    return (
      <div class="compose-option" role="group" aria-label={t("Answer {number}", { number })}>
        {isChoice ? (
          <Toggle checked={isRight} onChange={(on) => change({ isRight: on })}>
            {t("Right")}
          </Toggle>
        ) : (
          <span class={isRight ? "good" : "bad"}>{isRight ? t("Right") : t("Wrong")}</span>
        )}
        <Box
          label={isChoice ? t("Choice {number}", { number }) : name}
          bare
          value={text}
          onChange={(typed) => change({ text: typed }, "text")}
        />
        <Tool
          icon="bin"
          label={t("Delete answer {number}", { number })}
          onClick={mayGo ? () => set({ options: spliced(options, index, 1) }) : undefined}
        />
        <Box
          label={t("Your reply, if any")}
          bare
          value={feedback}
          onChange={(typed) => change({ feedback: typed }, "feedback")}
        />
      </div>
    );
  });

  function add(): void {
    isAdding.current = true;
    set({ options: [...options, { text: "", isRight: false, feedback: "" }] });
  }
  return (
    <div ref={list} class="column">
      {rows}
      <div class="row">
        <Button icon="plus" onClick={add}>
          {isChoice ? t("Another choice") : t("A mistake to recognise")}
        </Button>
      </div>
    </div>
  );
}

function Help({ ask: { hints, solution }, set }: PartProps): VNode {
  // There is always one empty box, for the next hint.
  const boxes = hints.at(-1) === "" ? hints : [...hints, ""];
  function type(index: number, hint: string): void {
    const typed = spliced(boxes, index, 1, hint);
    set({ hints: typed.slice(0, typed.findLastIndex((own) => own.trim()) + 1) }, `hint${index}`);
  }
  return (
    <Fold title={t("Hints and a worked solution")} open={hints.length > 0 || solution !== ""}>
      {boxes.map((hint, index) => (
        <Box
          label={t("Hint {number}", { number: index + 1 })}
          bare
          value={hint}
          onChange={(typed) => type(index, typed)}
        />
      ))}
      <ProseEditor
        label={t("Solution")}
        prompt={t("The solution, if you want to give one")}
        value={solution}
        onChange={(typed) => set({ solution: typed }, "solution")}
      />
    </Fold>
  );
}

/** A question in the teacher's own words, answered by a choice, a number or words. */
export function AskEditor({ body, onChange }: BlockProps): VNode {
  const ask = askIn(body);
  const set: PartProps["set"] = (change, spell) => onChange(writeAsk({ ...ask, ...change }), spell);
  return (
    <>
      <ProseEditor
        label={t("The question")}
        prompt={t("Type your question")}
        value={ask.question}
        onChange={(question) => set({ question }, "question")}
      />
      {ask.form === "words" ? (
        <p class="note">
          {t("Pupils answer in their own words, which are collected but not marked.")}
        </p>
      ) : (
        <Options ask={ask} set={set} />
      )}
      {ask.form === "number" && (
        <Box
          label={t("How far out an answer may be, if it need not be exact")}
          value={ask.within ?? ""}
          onChange={(within) => set({ within }, "within")}
        />
      )}
      <Help ask={ask} set={set} />
    </>
  );
}
