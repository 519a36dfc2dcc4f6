import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { msg, say, type Words } from "#words/message.ts";

/** Copies `text`. Where the clipboard is forbidden, it selects `box` for the reader to copy. */
export function useCopy(
  text: string,
  box: RefObject<HTMLInputElement | HTMLTextAreaElement>,
): { copy(): void; news?: string } {
  const [outcome, setOutcome] = useState<{ text: string; words: Words }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: msg("Copied.") });
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome({ text, words: msg("This page may not copy for you. Press Ctrl+C, or ⌘C.") });
    }
  }

  return { copy: () => void copy(), news: outcome?.text === text ? say(outcome.words) : undefined };
}
