import type { JSX } from "preact";
import { range } from "#maths/lists.ts";
import { countReachable, DAY, YEAR } from "#maths/sliding/long-wait.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import css from "./styles.css?inline";

const MARKS = [
  [msg("a day"), DAY],
  [msg("1,000 years"), 1000n * YEAR],
  [msg("a billion years"), 10n ** 9n * YEAR],
] as const;

/** The ruler runs from one second to this many powers of ten. */
const SPAN = 25;

const along = (seconds: number): string => `${(100 * Math.max(0, Math.log10(seconds))) / SPAN}%`;

/** The waits for trays up to this side. Larger ones are left out, so as not to give them away. */
export function Ruler({ side, rate }: { side: number; rate: bigint }): JSX.Element {
  useStyles(css);
  return (
    <div class="picture" aria-hidden="true">
      <div class="wait-ruler">
        {MARKS.map(([name, seconds]) => (
          <div class="wait-mark note" style={{ left: along(Number(seconds)) }}>
            <span>{say(name)}</span>
          </div>
        ))}
        {range(side - 1, 2).map((tray) => (
          <div
            class="wait-bar"
            data-chosen={tray === side || undefined}
            style={{ width: along(Number(countReachable(tray)) / Number(rate)) }}
          >
            <b>
              {tray}×{tray}
            </b>
          </div>
        ))}
      </div>
      <p class="note">
        {t("On this ruler, ten times as long is only one small step to the right.")}
      </p>
    </div>
  );
}
