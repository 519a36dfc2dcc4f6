import type { VNode } from "preact";
import { LOAD_FAILURE } from "#runtime/load-failure.ts";
import { say, t } from "#words/message.ts";

/** Stands in for code that `useLazy` has not got yet, and offers a way on if it never came. */
export function Loading({ retry }: { retry?: () => void }): VNode {
  if (!retry) return <p class="note">{t("Loading…")}</p>;
  return (
    <p class="fault row" role="alert">
      {say(LOAD_FAILURE)}
      <button type="button" onClick={retry}>
        {t("Try again")}
      </button>
    </p>
  );
}
