import type { VNode } from "preact";
import { listArrangements } from "#maths/counting/arrangements.ts";
import { range } from "#maths/lists.ts";
import { Setup } from "#ui/controls.tsx";
import { Heights } from "#puzzles/counting/heights.tsx";
import { Slider } from "#ui/options.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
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
      {arrangements.length === 0 && <p class="note">{t("They do not fit.")}</p>}
    </div>
  );

  // The sliders come first: the gallery changes height as they move.
  return (
    <div class="column">
      <Setup class="gallery-sliders">
        <Slider
          label={t("Pieces")}
          min={0}
          max={MOST_PIECES}
          value={pieces}
          onChange={(count) => set({ pieces: count })}
        />
        {adjustable &&
          capacities.map((capacity, stack) => (
            <Slider
              key={stack}
              label={t("Stack {number} holds", { number: stack + 1 })}
              min={1}
              max={TALLEST}
              value={capacity}
              onChange={(room) => set({ capacity: capacities.with(stack, room).join(" ") })}
            />
          ))}
      </Setup>
      <Verdict>
        {sorted && groups.length > 1 && `${groups.map((group) => group.length).join(" + ")} = `}
        {rich(
          "<b>{count, plural, one {# arrangement} other {# arrangements}}</b> of {pieces, plural, one {# piece} other {# pieces}}.",
          { count: all.length, pieces },
        )}
      </Verdict>
      <Answer>
        <div class={sorted ? "picture gallery-groups" : "picture"}>
          {" "}
          {sorted
            ? groups.map((group, last) => (
                <div key={last} class="gallery-group">
                  <p>
                    <span class="note">
                      {t("{last} in the last stack, {rest} in the first two", {
                        last,
                        rest: pieces - last,
                      })}
                    </span>
                    <b>
                      {t("{count, plural, one {# way} other {# ways}}", { count: group.length })}
                    </b>
                  </p>
                  {draw(group)}
                </div>
              ))
            : draw(all)}{" "}
        </div>
      </Answer>
    </div>
  );
}
