import type { JSX } from "preact";
import { orderedBoard } from "#maths/sliding/board.ts";
import { countReachable, timeToSeeAll } from "#maths/sliding/long-wait.ts";
import { formatNumber } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice, Slider } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Ruler } from "./ruler.tsx";

function inWords(powerOfTen: number): string {
  if (powerOfTen < 6) return formatNumber(10 ** powerOfTen);
  return `${10 ** (powerOfTen % 3)} ${powerOfTen < 9 ? "million" : "billion"}`;
}

export function LongWait({ value }: { value: { side: number; speed: number } }): JSX.Element {
  const { side, speed } = value;
  const { set } = useWidget();
  const rate = 10n ** BigInt(speed);
  return (
    <div class="column">
      <div
        class="row centred picture"
        style={{ gap: "0.8em 2em", "--board-cell": `${8 / side}em` }}
      >
        <BoardPicture board={orderedBoard({ rows: side, cols: side })} />
        <p role="status" style={{ flex: "0 1 20em" }}>
          To see all <b>{formatNumber(countReachable(side))}</b> reachable boards, at{" "}
          {inWords(speed)} a second, would take
          <br />
          <span class="big">{timeToSeeAll(side, rate)}</span>
        </p>
      </div>
      <Ruler side={side} rate={rate} />
      <Controls>
        <Choice
          label="Size of the tray"
          options={[2, 3, 4, 5].map((n) => [n, `${n}×${n}`])}
          value={side}
          onChange={(n) => set({ side: n })}
        />
        <Slider
          label="Speed"
          min={0}
          max={9}
          value={speed}
          words={`${inWords(speed)} a second`}
          onChange={(n) => set({ speed: n })}
        />
      </Controls>
    </div>
  );
}
