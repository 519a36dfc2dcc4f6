import type { VNode } from "preact";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { play, type Board, type Size } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { blocksOf, conjugate, TURN } from "#maths/sliding/round-trips.ts";
import { cycleArrows, pathArrows } from "#puzzles/proof-figures/arrows.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Phases } from "#puzzles/proof-figures/phases.tsx";
import { Controls } from "#ui/controls.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { Slider } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

export const LONGEST_SIDE = 7;

export function LinkedBlocksView({ value }: { value: { goal: Board; step: number } }): VNode {
  const { set } = useWidget();
  const { goal } = value;
  const blocks = blocksOf(goal);
  const step = Math.min(value.step, blocks.length);
  const setUps = blocks.slice(0, step).map(({ setUp }) => setUp);
  const cycles = setUps.flatMap((setUp) => analyse(play(goal, conjugate(setUp, TURN))).cycles);
  const setUp = setUps.at(-1) ?? "";
  const path = pathArrows(goal, setUp).map((arrow) => ({ ...arrow, faint: true }));
  const [latest, earlier] = [cycles.slice(-1), cycles.slice(0, -1).flat()];
  const shared = latest.flat().filter((tile) => earlier.includes(tile));
  const [linked, tiles] = [new Set(cycles.flat()).size, goal.tiles.length - 1];
  const side = { min: 2, max: LONGEST_SIDE };

  const resize = (size: Partial<Size>): void => set({ ...size, step: Math.min(step, 1) });
  const cycle = writeCycles(latest);

  return (
    <Beside
      picture={
        // The square keeps the sliders still while the tray changes size.
        <div
          class="row centred"
          style={{
            "--board-cell": `${Math.min(3.9, 13 / Math.max(goal.rows, goal.cols))}em`,
            width: "14.5em",
            height: "14.5em",
          }}
        >
          <BoardPicture
            board={goal}
            colours={new Map([...cycleColours([[], earlier]), ...cycleColours(latest)])}
            lit={shared}
            arrows={[...path, ...cycleArrows(goal, latest)]}
          />
        </div>
      }
    >
      <Controls>
        <Slider
          label={t("Rows")}
          {...side}
          value={goal.rows}
          onChange={(rows) => resize({ rows })}
        />
        <Slider
          label={t("Columns")}
          {...side}
          value={goal.cols}
          onChange={(cols) => resize({ cols })}
        />
      </Controls>
      <Stepper step={step} last={blocks.length} unit="Block" onStep={(to) => set({ step: to })} />
      <Verdict open tone={linked === tiles ? "good" : "plain"}>
        {step > 0 &&
          t(
            "{count, plural, =0 {This trip makes {cycle}.} one {This trip makes {cycle}, which shares tile {shared} with earlier blocks.} other {This trip makes {cycle}, which shares tiles {shared} with earlier blocks.}}",
            { count: shared.length, cycle, shared },
          )}{" "}
        {linked === tiles
          ? t("All {tiles} tiles are linked.", { tiles })
          : t("So far, {linked} of the {tiles} tiles are linked.", { linked, tiles })}
      </Verdict>
      <Phases setUp={setUp} turn={step > 0 ? TURN : ""} made={Infinity} />
    </Beside>
  );
}
