import type { VNode } from "preact";
import { LOAD_FAILURE } from "#runtime/load-failure.ts";

/** Stands in for code that `useLazy` has not got yet, and offers a way on if it never came. */
export function Loading({ retry }: { retry?: () => void }): VNode {
  if (!retry) return <p class="note">Loading…</p>;
  return (
    <p class="fault row" role="alert">
      {LOAD_FAILURE}
      <button type="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
