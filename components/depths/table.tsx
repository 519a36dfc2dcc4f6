import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range, sum } from "#maths/lists.ts";
import { depthTable, type DepthCheck } from "#maths/search/depth-table.ts";
import { formatNumber } from "#words/format.ts";
import { say, t } from "#words/message.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./depths.css?inline";
import { Icon } from "#ui/icon.tsx";
import { Answer } from "#ui/verdict.tsx";
import { formatMean, type Series, type Subject } from "./series.ts";

interface TableProps {
  all: readonly Series[];
  /** The narrow form that stands beside the chart and scrolls to keep up with it. */
  beside?: boolean;
  marked?: number;
  onPick?(depth: number): void;
}

function figure(count: number | undefined): string {
  return count === undefined ? "" : formatNumber(count);
}

function headingOf({ heading, published, noun }: Subject, isSingle: boolean): string {
  if (isSingle && published) return t("Found");
  return heading ? say(heading) : t("{noun, select, board {Boards} other {Positions}}", { noun });
}

function Published({ check }: { check?: DepthCheck }): VNode {
  const verdict = check?.verdict ?? "waiting";
  return (
    <td class="depths-published" data-verdict={verdict}>
      {figure(check?.published)}
      {verdict !== "waiting" && (
        <>
          <Icon name={verdict === "agrees" ? "tick" : "close"} />
          <span class="spoken">, {verdict === "agrees" ? t("agrees") : t("differs")}</span>
        </>
      )}
    </td>
  );
}

function Totals({ all, extra }: { all: readonly Series[]; extra: boolean }): VNode {
  const rows = [
    [t("Total"), (counts: readonly number[]) => formatNumber(sum(counts))],
    [t("Mean"), (counts: readonly number[]) => formatMean(depthTable(counts).mean)],
  ] as const;
  return (
    <tfoot>
      {rows.map(([name, of]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {all.map(({ subject, counts, published, complete }) => (
            <Fragment key={subject.name}>
              <td>{complete && of(counts)}</td>
              {subject.published && <td class="depths-published">{of(published)}</td>}
            </Fragment>
          ))}
          {extra && <td />}
        </tr>
      ))}
    </tfoot>
  );
}

/** The counts by depth, each beside its published entry. */
export function Table({ all, beside, marked, onPick }: TableProps): VNode {
  useStyles(css);
  const box = useRef<HTMLDivElement>(null);
  const { counts } = all[0]!;
  const isSingle = all.length === 1;
  const hasRunningTotal = isSingle && !beside;
  const depths = range(Math.max(...all.map(({ checks }) => checks.length)));
  const followed = marked ?? counts.length - 1;

  useLayoutEffect(() => {
    const scroller = box.current!;
    const row = scroller.querySelector("tbody")!.rows[Math.max(0, followed)];
    if (!beside || !row) return;
    // Measuring now would make the widget's result wait for the page's layout.
    const frame = requestAnimationFrame(() => {
      const top = row.offsetTop - 2 * row.offsetHeight;
      const bottom = row.offsetTop + 3 * row.offsetHeight - scroller.clientHeight;
      scroller.scrollTop = Math.max(bottom, Math.min(scroller.scrollTop, top));
    });
    return () => cancelAnimationFrame(frame);
  }, [followed, beside]);

  return (
    <div
      ref={box}
      class={beside ? "depths-table beside scrolls picture" : "depths-table scrolls picture"}
      role="group"
      aria-label={t("Counts by depth")}
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{t("Depth")}</th>
            {all.map(({ subject }) => (
              <Fragment key={subject.name}>
                <th scope="col">{headingOf(subject, isSingle)}</th>
                {subject.published && (
                  <th
                    scope="col"
                    class="depths-published"
                    aria-label={
                      isSingle
                        ? undefined
                        : t("Published: {table}", { table: headingOf(subject, false) })
                    }
                  >
                    {t("Published")}
                  </th>
                )}
              </Fragment>
            ))}
            {hasRunningTotal && <th scope="col">{t("So far")}</th>}
          </tr>
        </thead>
        <tbody>
          {depths.map((depth) => {
            const isFound = depth < counts.length;
            return (
              <tr
                key={depth}
                class={onPick && isFound ? "pickable" : undefined}
                aria-current={depth === marked || undefined}
                onClick={() => isFound && onPick?.(depth)}
              >
                <th scope="row">{depth}</th>
                {all.map(({ subject, checks }) => (
                  <Fragment key={subject.name}>
                    <td>{figure(checks[depth]?.computed)}</td>
                    {subject.published && <Published check={checks[depth]} />}
                  </Fragment>
                ))}
                {hasRunningTotal && <td>{isFound && figure(sum(counts.slice(0, depth + 1)))}</td>}
              </tr>
            );
          })}
        </tbody>
        <Answer>
          <Totals all={all} extra={hasRunningTotal} />
        </Answer>
      </table>
    </div>
  );
}
