import type { VNode } from "preact";
import { defineFigure, type Definition } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { say, type Message } from "#words/message.ts";
import css from "./task.css?inline";

type Parts<Value> = Parameters<typeof defineFigure<Value>>[0] & {
  /** What this is and what to try, without the answer. In a chapter, the caption says it instead. */
  readonly task: Message | ((value: NoInfer<Value>) => Message);
};

/** A chapter's figure, which must also make sense alone on a page or a slide. */
export function chapterFigure<Value = undefined>(parts: Parts<Value>): Definition<Value> {
  const { task, View, ...rest } = parts;
  function WithTask({ value }: { value: Value }): VNode {
    useStyles(css);
    return (
      <>
        <p class="figure-task">{say(typeof task === "function" ? task(value) : task)}</p>
        <View value={value} />
      </>
    );
  }
  return defineFigure({ ...rest, View: WithTask });
}
