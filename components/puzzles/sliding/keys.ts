import type { JSX } from "preact";
import type { Move } from "#maths/sliding/board.ts";
import { t } from "#words/message.ts";

export const ARROW_KEYS: Readonly<Record<string, Move>> = {
  ArrowUp: "u",
  ArrowDown: "d",
  ArrowLeft: "l",
  ArrowRight: "r",
};

/** Makes a board one tab stop. `onKey` says whether it used the key, which then goes no further. */
export function keyControl(
  help: string,
  onKey: (event: KeyboardEvent) => boolean,
): JSX.HTMLAttributes<HTMLDivElement> {
  return {
    // Orca passes over a focused `application` in silence, and keeps the arrow keys from it.
    role: "toolbar",
    tabIndex: 0,
    "aria-roledescription": t("sliding puzzle"),
    "aria-description": help,
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey || !onKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
