import type { VNode } from "preact";
import { fillLayout, type Layout } from "#maths/bognar/layouts.ts";
import { move } from "#maths/bognar/moves.ts";
import { ORDERS } from "#maths/bognar/orders.ts";
import { COLOURS, isSolved, type Colour } from "#maths/bognar/position.ts";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice, Slider } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

export interface Dials extends Record<"layout" | "corners" | "edges", number> {
  layouts: readonly Layout[];
  top: Colour;
}

export function DialsView({ value }: { value: Dials }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { layouts, layout, corners, edges, top } = value;
  const blueUp = fillLayout(layouts[layout - 1]!, corners - 1, edges - 1);
  const position = top === "blue" ? blueUp : move(blueUp, "/", "gravity");
  const dials = [
    { name: "layout", label: t("Layout"), size: layouts.length },
    { name: "corners", label: t("Corners"), size: ORDERS.length },
    { name: "edges", label: t("Edges"), size: ORDERS.length },
  ] as const;
  // The dials are the digits of one number, like the wheels of a milometer.
  const before = dials.reduce(
    (count, { name, size }) => count * size + value[name] - 1,
    COLOURS.indexOf(top),
  );
  const sizes = [...dials.map(({ size }) => size), COLOURS.length];

  return (
    <div class="column">
      <div class="split">
        <BognarPicture position={position} />
        <Controls class="dials">
          {dials.map(({ name, label, size }) => (
            <Slider
              label={label}
              min={1}
              max={size}
              value={value[name]}
              words={t("{number} of {size}", { number: value[name], size })}
              onChange={(to) => set({ [name]: to })}
            />
          ))}
          <Choice
            label={t("On top")}
            labelled
            options={[
              ["blue", t("Blue")],
              ["red", t("Red")],
            ]}
            value={top}
            onChange={(to) => set({ top: to })}
          />
        </Controls>
      </div>
      <Verdict tone={isSolved(position) ? "good" : "plain"}>
        {rich(
          "Position <b>{number, number}</b> of {product} = <b>{total, number}</b>{solved, select, true {: solved.} other {.}}",
          {
            number: before + 1,
            product: sizes.join(" × "),
            total: sizes.reduce((product, size) => product * size),
            solved: isSolved(position),
          },
        )}
      </Verdict>
    </div>
  );
}
