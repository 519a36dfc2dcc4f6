import type { VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { say, type Message } from "#words/message.ts";
import { Button } from "./button.tsx";
import { Setup } from "./controls.tsx";
import css from "./rivals.css?inline";

/** Another likely reading of what was typed, and the changes that would adopt it. */
export interface Rival {
  readonly words: Message;
  readonly offers: readonly { readonly label: Message; readonly patch: Patch }[];
}

/** A quiet line for each rival. They change the problem, so a locked widget has none. */
export function Rivals({ rivals }: { rivals: readonly Rival[] }): VNode | null {
  useStyles(css);
  const { replace } = useWidget();
  if (rivals.length === 0) return null;
  return (
    <Setup class="column">
      {rivals.map(({ words, offers }) => (
        <div class="rival row">
          <p class="note">{say(words)}</p>
          {offers.map(({ label, patch }) => (
            <Button onClick={() => replace(patch)}>{say(label)}</Button>
          ))}
        </div>
      ))}
    </Setup>
  );
}
