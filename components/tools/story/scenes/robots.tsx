import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { carelessSort } from "#maths/permutation/sorting.ts";
import { seededRandom } from "#maths/random.ts";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { rich } from "#ui/rich.tsx";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import type { Story } from "../read.ts";
import { Screen } from "../screen.tsx";
import { ROW } from "./row.tsx";

const [ROBOTS, BLUNDERS] = [1000, 8];

/** The first few of them, fidgeting. */
function Crowd(): VNode {
  return (
    <svg class="story-crowd" viewBox="0 0 100 66" aria-hidden="true">
      {range(15).map((at) => (
        <g transform={`translate(${10 + 20 * (at % 5)} ${14 + 21 * Math.floor(at / 5)})`}>
          <g data-paint={((at * 2 + Math.floor(at / 5)) % 5) + 1} style={{ "--at": at }}>
            <rect x="-7" y="-6" width="14" height="12" rx="3" />
            <path d="M-.5-9h1v4h-1zM-8.5-2h17v4h-17z" />
            <circle cy="-9.5" r="1.4" />
            <path class="story-face" d="M-3-1.8v.6m6-.6v.6" stroke-width="2.8" />
            <path class="story-face" d="M-2.5 3h5" />
          </g>
        </g>
      ))}
    </svg>
  );
}

export function Robots({ play }: Story): VNode {
  const { set } = useWidget();
  const counts = useMemo(() => {
    const random = seededRandom(play);
    return range(play ? ROBOTS : 0).map(() => carelessSort(ROW.tiles, BLUNDERS, random).length);
  }, [play]);
  const bars = range(BLUNDERS + ROW.cols - 1, 1).map((switches) => ({
    switches,
    robots: counts.filter((count) => count === switches).length,
  }));
  const tallest = Math.max(1, ...bars.map(({ robots }) => robots));
  const odds = counts.filter((count) => parityOf(count) === "odd").length;
  const release = (): void => set({ play: Math.random().toString(36).slice(2, 6) });
  return (
    <Screen
      title={t("Send in the robots")}
      task={rich(
        "These {robots, number} clumsy robots will each sort that row their own way. Will any take an <even>even</even> number of switches?",
        { robots: ROBOTS },
      )}
      outcome={
        play &&
        rich(
          "{odds, number} <odd>odd</odd>, {evens, number} <even>even</even>. Every row is like this: <b>always odd or always even</b>, whoever sorts it. The robots only suggest it, but it can be proved.",
          { odds, evens: counts.length - odds },
        )
      }
    >
      <div class="story-robots">
        {!play && <Crowd />}
        <div
          key={play}
          class="story-bars"
          role="img"
          aria-label={t("How many robots took each number of switches")}
        >
          {bars.map(({ switches, robots }) => (
            <div class={parityOf(switches)} style={{ "--at": switches }}>
              <small>{play && formatNumber(robots)}</small>
              <i style={{ "--share": robots / tallest }} />
              <b>{switches}</b>
            </div>
          ))}
        </div>
        <span class="label">{t("Switches taken")}</span>
        <Button class={play ? "" : "story-act"} icon="play" onClick={release}>
          {play ? t("Again") : t("Go, robots!")}
        </Button>
      </div>
    </Screen>
  );
}
