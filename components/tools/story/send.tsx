import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "#maths/sliding/board.ts";
import { useWidget } from "#runtime/context.ts";
import { writeQuery } from "#runtime/links.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";
import { writeTiles } from "./code.ts";

function takeFocus(input: HTMLInputElement | null): void {
  input?.focus();
}

/** Sends a board by the device's share sheet, or else copies its link, or else shows it. */
export function SendBoard({ board }: { board: Board }): VNode {
  const { element } = useWidget().stage;
  const [fallback, setFallback] = useState<"copied" | "shown">();
  // From this page's own address, so that the friend gets the same language.
  const url =
    location.href.replace(/[?#].*/s, "") +
    writeQuery({ [`${element!.id}.sent`]: writeTiles(board.tiles) });

  async function send(): Promise<void> {
    try {
      return await navigator.share({ text: t("I made you a puzzle. Can you solve it?"), url });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(url);
      setFallback("copied");
    } catch {
      setFallback("shown");
    }
  }

  return (
    <div class="story-send">
      {fallback === "shown" ? (
        <input
          ref={takeFocus}
          aria-label={t("Copy this link and send it")}
          value={url}
          readOnly
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <Button class="story-act" icon={fallback ? "tick" : "share"} onClick={() => void send()}>
          {t("Send it to a friend")}
        </Button>
      )}
      <span role="status">
        {fallback === "copied" && t("Link copied. Paste it into a message.")}
        {fallback === "shown" && t("Copy this link and send it")}
      </span>
    </div>
  );
}
