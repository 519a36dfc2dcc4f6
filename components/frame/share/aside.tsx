import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { asideIn } from "#lessons/doubts.ts";
import { unpackSource } from "#lessons/source.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";
import css from "./aside.css?inline";

export interface AsideProps {
  /** The lesson, in either form. */
  source: string;
  /** Hears the text that says which. */
  onSettle(text: string): void;
  /** Shown where there is no such question to put. */
  otherwise?: VNode;
}

/** Asks whether words after `Note:` are a speaker's notes or a remark to pupils. */
export function AskAboutAside({ source, onSettle, otherwise }: AsideProps): VNode | null {
  useStyles(css);
  const aside = useMemo(() => asideIn(unpackSource(source)), [source]);
  if (!aside) return otherwise ?? null;
  const { words, count, forPupils, forTeacher } = aside;
  return (
    <div class="share-aside column">
      <p>{t("In slides, this is how a speaker’s notes start. Who are these words for?")}</p>
      <blockquote dir="auto" aria-live="polite">
        {words.length > 300 ? `${words.slice(0, 300)}…` : words}
      </blockquote>
      <div class="row">
        <Button onClick={() => onSettle(forPupils())}>{t("For pupils")}</Button>
        <Button onClick={() => onSettle(forTeacher())}>{t("For me alone")}</Button>
        {count > 1 && (
          <Button class="quiet" onClick={() => onSettle(forTeacher(true))}>
            {t("Keep all such passages for me ({count, number})", { count })}
          </Button>
        )}
      </div>
    </div>
  );
}
