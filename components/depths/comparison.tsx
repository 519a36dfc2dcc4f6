import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { formatNumber } from "#words/format.ts";
import { say, t } from "#words/message.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./depths.css?inline";
import { Chart, type Plot } from "#ui/chart/chart.tsx";
import { Answer } from "#ui/verdict.tsx";
import { axes, type Scale } from "./axes.ts";
import { formatMean, type Series } from "./series.ts";

/** Each table has a dash as well as a colour. */
const STROKES = [
  { stroke: "var(--accent)", strokeDasharray: "none" },
  { stroke: "var(--cycle-2)", strokeDasharray: "7 4" },
  { stroke: "var(--cycle-1)", strokeDasharray: "2 3" },
] as const;

/** Several tables on one chart, with a key that gives their totals and means. */
export function Comparison({ all, scale }: { all: readonly Series[]; scale: Scale }): VNode {
  useStyles(css);
  const options = useCallback(
    (Plot: Plot, width: number) => ({
      ...axes(all, scale, width),
      marks: all.flatMap(({ counts }, index) => {
        const depths = range(counts.length);
        const points = { x: (depth: number) => depth, y: (depth: number) => counts[depth] };
        const { stroke } = STROKES[index]!;
        return [
          Plot.lineY(depths, {
            ...points,
            ...STROKES[index],
            strokeWidth: 2,
            strokeLinecap: "butt",
          }),
          Plot.dot(depths, { ...points, fill: stroke, r: width < 400 ? 2 : 3 }),
        ];
      }),
    }),
    [
      all.map(({ counts, extent }) => `${counts.length} ${extent.depths} ${extent.count}`).join(),
      scale,
    ],
  );

  return (
    <>
      <Chart
        label={t(
          "The three tables as lines of positions against depth. The table view gives the figures.",
        )}
        height={17}
        options={options}
      />
      <table class="depths-key">
        <thead>
          <tr>
            <th scope="col">{t("Table")}</th>
            <Answer>
              <th scope="col">{t("Positions")}</th>
              <th scope="col">{t("Mean")}</th>
              <th scope="col">{t("Farthest")}</th>
            </Answer>
          </tr>
        </thead>
        <tbody>
          {all.map(({ subject, total, mean, counts, complete }, index) => (
            <tr key={subject.name}>
              <th scope="row">
                <svg viewBox="0 0 30 8" aria-hidden="true">
                  <path d="M0 4h30" style={{ ...STROKES[index], strokeWidth: "3" }} />
                </svg>
                {say(subject.heading ?? subject.name)}
              </th>
              <Answer>
                <td>{formatNumber(total)}</td>
                <td>{complete ? formatMean(mean) : "…"}</td>
                <td>{complete ? counts.length - 1 : "…"}</td>
              </Answer>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
