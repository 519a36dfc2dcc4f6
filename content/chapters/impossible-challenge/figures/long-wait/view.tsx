import type { JSX } from "preact";
import { orderedBoard } from "#maths/sliding/board.ts";
import { countReachable, timeToSeeAll } from "#maths/sliding/long-wait.ts";
import { formatNumber } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice, Slider } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { formatWait } from "../../facts.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerSteps } from "#puzzles/proof-figures/clicker.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Ruler } from "./ruler.tsx";

export function LongWait({ value }: { value: { side: number; speed: number } }): JSX.Element {
  const { side, speed } = value;
  const { set, answerHidden } = useWidget();
  const rate = 10n ** BigInt(speed);
  const pace = formatNumber(rate, speed < 6 ? {} : { notation: "compact", compactDisplay: "long" });
  const wait =
    timeToSeeAll(side, rate).count === 0n ? t("less than a second") : formatWait(side, rate);
  return (
    <div class="column">
      <ClickerSteps
        next={!answerHidden && side < 5 && (() => set({ side: side + 1 }))}
        back={side > 2 && (() => set({ side: side - 1 }))}
      />
      <Controls>
        <Choice
          label={t("Size of the tray")}
          options={[2, 3, 4, 5].map((n) => [n, `${n}×${n}`])}
          value={side}
          onChange={(n) => set({ side: n })}
        />
        <Slider
          label={t("Speed")}
          min={0}
          max={9}
          value={speed}
          words={t("{pace} a second", { pace })}
          onChange={(n) => set({ speed: n })}
        />
      </Controls>
      <Beside
        picture={
          <div style={{ "--board-cell": `${7 / side}em` }}>
            <BoardPicture board={orderedBoard({ rows: side, cols: side })} />
          </div>
        }
      >
        <Verdict>
          {rich(
            "To see all <b>{boards, number}</b> reachable boards, at {pace} a second, would take <big>{wait}</big>",
            {
              boards: countReachable(side),
              pace,
              wait,
              big: (words) => (
                <span class="big" style={{ display: "block" }}>
                  {words}
                </span>
              ),
            },
          )}
        </Verdict>
      </Beside>
      <Answer>
        <Ruler side={side} rate={rate} />
      </Answer>
    </div>
  );
}
