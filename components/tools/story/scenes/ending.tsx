import type { ComponentChildren, VNode } from "preact";
import type { Switch } from "#maths/permutation/sorting.ts";
import { orderedBoard, play, switchCells } from "#maths/sliding/board.ts";
import { useWidget } from "#runtime/context.ts";
import { pageLink, withLanguage, writeQuery } from "#runtime/links.ts";
import { Icon } from "#ui/icon.tsx";
import { t } from "#words/message.ts";
import { useCheat } from "../boards.tsx";
import { writeTiles } from "../code.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";
import { SendBoard } from "../send.tsx";
import { nameParity } from "./clash.tsx";

/** Scrambled by sliding, so it can be solved, and gently enough that a friend will try. */
const HONEST = play(orderedBoard({ rows: 3, cols: 3 }), "uuldldrurd");

export function Trap({ trap }: Story): VNode {
  const { set } = useWidget();
  const spoil = (cells: Switch): void =>
    set({ trap: writeTiles(switchCells(HONEST, ...cells).tiles) });
  const [picture, guidance] = useCheat(trap ?? HONEST, trap ? undefined : spoil);
  return (
    <Screen
      title={t("Set a trap")}
      task={t("This board can be solved. Booby-trap it: switch any two tiles.")}
      {...guidance}
      undo={() => set({ trap: undefined })}
      outcome={
        trap &&
        t(
          "Now it is impossible, and looks just as innocent. Who deserves it? The link keeps your secret until they give up.",
        )
      }
    >
      <div class="story-quiz story-trap">
        {picture}
        {trap ? <SendBoard board={trap} /> : <div class="story-send" />}
      </div>
    </Screen>
  );
}

function Door({ route, children }: { route: string; children: ComponentChildren }): VNode {
  return (
    <a class="button" href={pageLink(useWidget().stage.site, route) + writeQuery(withLanguage({}))}>
      {children}
      <Icon name="next" />
    </a>
  );
}

export function Ending({ trap }: Story): VNode {
  return (
    <Screen
      title={t("That is parity")}
      task={t(
        "Odd against even ruled out every attempt at once. We trusted the robots; chapter 3 proves them right. Chapter 4 proves that the cheat always works.",
      )}
    >
      <div class="story-ending">
        <div class="story-emblem" aria-hidden="true">
          <b class="odd">{nameParity("odd")}</b>
          <svg viewBox="0 0 24 24">
            <path d="M3 9h18M3 15h18M16 3L8 21" />
          </svg>
          <b class="even">{nameParity("even")}</b>
        </div>
        <Door route="why-parity-cannot-change/">{t("See the proof")}</Door>
        <Door route="impossible-challenge/">{t("Start the book")}</Door>
        {trap && <SendBoard board={trap} />}
      </div>
    </Screen>
  );
}
