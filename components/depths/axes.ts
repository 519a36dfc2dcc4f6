import type { PlotOptions } from "@observablehq/plot";
import { range } from "#maths/lists.ts";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import type { Series } from "./series.ts";

export const SCALES = ["linear", "log"] as const;
export type Scale = (typeof SCALES)[number];

/** Where bars start. A log scale has no zero, and a count of 1 must still have some height. */
export function floorOf(scale: Scale): number {
  return scale === "log" ? 0.5 : 0;
}

/** The same axes from the first depth to the last, so that the bars grow into a steady frame. */
export function axes(all: readonly Series[], scale: Scale, width: number): PlotOptions {
  const depths = Math.max(...all.map(({ extent }) => extent.depths));
  const tallest = Math.max(...all.map(({ extent }) => extent.count));
  const every = [1, 2, 5, 10].find((step) => (step * (width - 70)) / depths >= 24) ?? 20;
  const { noun, measure } = all[0]!.subject;
  return {
    marginTop: 36,
    marginRight: 10,
    marginBottom: 40,
    marginLeft: Math.max(30, 14 + 6.5 * formatNumber(tallest).length),
    x: {
      domain: [-0.6, depths - 0.4],
      label:
        all.length > 1
          ? t("depth")
          : t(
              "{measure, select, make {depth: moves to make} reach {depth: moves to reach} turns {depth: turns to solve} other {depth: moves to solve}}",
              {
                measure,
              },
            ),
      labelAnchor: "center",
      labelArrow: false,
      ticks: range(depths).filter((depth) => depth % every === 0),
      tickFormat: (depth: number) => formatNumber(depth),
    },
    y: {
      type: scale,
      domain: [floorOf(scale), tallest],
      label:
        scale === "log"
          ? t("{noun, select, board {boards} other {positions}}, log scale", { noun })
          : t("{noun, select, board {boards} other {positions}}", { noun }),
      labelArrow: false,
      grid: true,
      ticks:
        scale === "log"
          ? range(String(tallest).length).map((power) => 10 ** power)
          : Math.min(5, tallest),
      tickSize: 0,
      tickFormat: (count: number) => formatNumber(count),
    },
  };
}
