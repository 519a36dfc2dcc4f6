import type { VNode } from "preact";
import { listArrangements } from "#maths/counting/arrangements.ts";
import { range } from "#maths/lists.ts";
import { plural } from "#words/format.ts";
import { Setup } from "#ui/controls.tsx";
import { Heights } from "#puzzles/counting/heights.tsx";
import { Slider } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

export const MOST_PIECES = 9;
export const TALLEST = 4;

export interface Gallery {
  readonly pieces: number;
  readonly capacities: readonly number[];
  readonly sorted: boolean;
  readonly adjustable: boolean;
}

export function GalleryView({ value }: { value: Gallery }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { pieces, capacities, sorted, adjustable } = value;
  const all = listArrangements(pieces, capacities);
  const groups = range(Math.min(pieces, capacities.at(-1)!) + 1).map((last) =>
    all.filter((heights) => heights.at(-1) === last),
  );

  const draw = (arrangements: readonly number[][]): VNode => (
    <div class="gallery-cards">
      {arrangements.map((heights) => (
        <Heights
          key={`${heights}`}
          heights={heights}
          capacities={capacities}
          lit={sorted ? [2] : undefined}
        />
      ))}
      {arrangements.length === 0 && <p class="note">They do not fit.</p>}
    </div>
  );

  // The sliders come first: the gallery changes height as they move.
  return (
    <div class="column">
      <Setup class="gallery-sliders">
        <Slider
          label="Pieces"
          min={0}
          max={MOST_PIECES}
          value={pieces}
          onChange={(count) => set({ pieces: count })}
        />
        {adjustable &&
          capacities.map((capacity, stack) => (
            <Slider
              key={stack}
              label={`Stack ${stack + 1} holds`}
              min={1}
              max={TALLEST}
              value={capacity}
              onChange={(room) => set({ capacity: capacities.with(stack, room).join(" ") })}
            />
          ))}
      </Setup>
      <div class="picture">
        {sorted
          ? groups.map((group, last) => (
              <div key={last} class="gallery-group">
                <p>
                  <span class="note">
                    {last} in the last stack, <br />
                    {pieces - last} in the first two
                  </span>
                  <b>{plural(group.length, "way")}</b>
                </p>
                {draw(group)}
              </div>
            ))
          : draw(all)}
      </div>
      <Verdict>
        {sorted && groups.length > 1 && `${groups.map((group) => group.length).join(" + ")} = `}
        <strong>{plural(all.length, "arrangement")}</strong> of {plural(pieces, "piece")}.
      </Verdict>
    </div>
  );
}
