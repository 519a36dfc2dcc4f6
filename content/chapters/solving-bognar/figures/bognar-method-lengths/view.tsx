import type { Markish, PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { range, sum } from "#maths/lists.ts";
import { depthTable } from "#maths/search/depth-table.ts";
import { formatNumber } from "#words/format.ts";
import { Chart, type Plot } from "#ui/chart/chart.tsx";
import { Fold } from "#ui/controls.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";

const comparison = defineJob(() => import("./lengths.job.ts"), { keep: true });

const BAND = 10;

function summary(counts: readonly number[]): { mean: string; most: number } {
  const mean = formatNumber(depthTable(counts).mean, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return { mean, most: counts.length - 1 };
}

export function MethodLengthsView(): VNode {
  const job = useJob(comparison, null);
  const { shortest = [], method = [] } = job.answer ?? {};

  const options = useCallback(
    (Plot: Plot, width: number): PlotOptions => {
      const marks = (
        counts: readonly number[],
        name: string,
        fill: string,
        dx: number,
      ): Markish[] => {
        const peak = Math.max(0, ...counts);
        return [
          Plot.rectY(range(counts.length), {
            x1: (length: number) => length - 0.5,
            x2: (length: number) => length + 0.5,
            y: (length: number) => counts[length],
            fill,
          }),
          Plot.text(peak > 0 ? [name] : [], {
            x: () => counts.indexOf(peak),
            y: () => peak,
            textAnchor: dx > 0 ? "start" : "middle",
            dx,
            dy: dx > 0 ? 8 : -12,
            fill,
            fontWeight: 700,
          }),
        ];
      };
      return {
        marginLeft: 52,
        marginTop: 30,
        marginBottom: 40,
        x: {
          label: t("moves to solve"),
          labelAnchor: "center",
          labelArrow: false,
          ticks: width / 70,
        },
        y: { label: t("positions"), labelArrow: false, grid: true, tickSize: 0, ticks: 5 },
        marks: [
          ...marks(method, t("The method"), "var(--cycle-2)", 0),
          ...marks(shortest, t("Shortest solutions"), "var(--accent)", 12),
          Plot.ruleY([0], { stroke: "var(--outline)" }),
        ],
      };
    },
    [job.answer],
  );

  return (
    <div class="column">
      <Answer>
        <Chart
          label={t(
            "How many positions are solved in each number of moves, by the method and at best.",
          )}
          height={16}
          options={options}
        />
      </Answer>
      <JobStatus job={job}>{t("Following the method…")}</JobStatus>
      {job.answer && (
        <Verdict>
          {rich(
            "The method takes <b>{mean} moves on average and {most} at most</b>.",
            summary(method),
          )}{" "}
          {rich(
            "Shortest solutions take <b>{mean} moves on average and {most} at most</b>.",
            summary(shortest),
          )}
        </Verdict>
      )}
      <Answer>
        <Fold title={t("The figures")} reading>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("Moves")}</th>
                <th scope="col">{t("Shortest // way")}</th>
                <th scope="col">{t("The method")}</th>
              </tr>
            </thead>
            <tbody>
              {range(Math.ceil(method.length / BAND)).map((band) => (
                <tr>
                  <th scope="row">
                    {t("{from} to {to}", { from: band * BAND, to: band * BAND + BAND - 1 })}
                  </th>
                  {[shortest, method].map((counts) => (
                    <td>{formatNumber(sum(counts.slice(band * BAND, (band + 1) * BAND)))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Fold>
      </Answer>
    </div>
  );
}
