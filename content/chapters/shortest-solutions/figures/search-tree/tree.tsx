import type { VNode } from "preact";
import type { Visit } from "#maths/sliding/solve/trace.ts";
import { t } from "#words/message.ts";

const ACROSS = 36;
const DOWN = 31;
const RADIUS = 11;
const HEAD = 34;

interface TreeProps {
  visits: readonly Visit[];
  /** Later visits are drawn as faint outlines. */
  step: number;
}

/** Each round of the search is a tree, with a column for each path that it gives up or finishes. */
export function SearchTree({ visits, step }: TreeProps): VNode {
  const columns: number[] = [];
  let column = 0;
  visits.forEach(({ moves, outcome }, index) => {
    if (moves === "" && index > 0) column += 0.5;
    columns.push(column);
    if (outcome !== "go on") column++;
  });
  const x = (index: number): number => RADIUS + 4 + ACROSS * columns[index]!;
  const y = (index: number): number => HEAD + DOWN * visits[index]!.moves.length;
  const parentOf = (index: number): number =>
    visits.findLastIndex(
      ({ moves }, other) => other < index && moves === visits[index]!.moves.slice(0, -1),
    );
  const branchTo = (index: number): string => {
    const [left, top] = [x(parentOf(index)), y(parentOf(index))];
    const turn = left < x(index) ? `H${x(index) - RADIUS}q${RADIUS} 0 ${RADIUS} ${RADIUS}` : "";
    return `M${left} ${top}${turn}V${y(index)}`;
  };
  const ahead = (index: number): true | undefined => index > step || undefined;
  const height = Math.max(...visits.map((_, index) => y(index))) + RADIUS + 5;

  return (
    <svg
      class="search-tree picture"
      viewBox={`0 0 ${ACROSS * column} ${height}`}
      role="img"
      aria-label={t("The paths tried so far, as one tree for each allowance.")}
    >
      {/* Backwards, so that a faint branch never covers one that has been taken. */}
      {visits
        .map(({ moves, allowance }, index) =>
          moves === "" ? (
            <text
              class="search-tree-round"
              data-ahead={ahead(index)}
              x={x(index) - RADIUS}
              y={HEAD - RADIUS - 12}
            >
              {t("Allow {allowance}", { allowance })}
            </text>
          ) : (
            <path data-ahead={ahead(index)} d={branchTo(index)} />
          ),
        )
        .reverse()}
      {visits.map(({ bound, outcome }, index) => (
        <g
          transform={`translate(${x(index)} ${y(index)})`}
          data-ahead={ahead(index)}
          data-outcome={outcome}
          data-current={index === step || undefined}
        >
          {outcome === "turn back" ? (
            <rect x={-RADIUS} y={-RADIUS} width={2 * RADIUS} height={2 * RADIUS} rx={2} />
          ) : (
            <circle r={RADIUS} />
          )}
          <text>{bound}</text>
        </g>
      ))}
    </svg>
  );
}
