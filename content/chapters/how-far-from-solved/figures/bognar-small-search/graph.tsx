import type { VNode } from "preact";
import { SMALL_ARROWS, SMALL_GOAL, SMALL_LAYOUTS } from "#maths/bognar/small-graph.ts";
import type { Direction } from "#maths/bognar/sweep.ts";
import { Arrow } from "#puzzles/bognar/arrow.tsx";
import type { Point } from "#puzzles/bognar/camera.ts";
import { LayoutGlyph } from "#puzzles/bognar/layout-glyph.tsx";
import { t } from "#words/message.ts";

/** Where each layout stands on a 3×3 grid, chosen so that no arrows cross. */
const CELLS = [4, 5, 8, 3, 1, 7, 0, 2];

/** Two ways between the same layouts share one arrow. */
const DRAWN_ARROWS = SMALL_ARROWS.flatMap((arrow) => {
  const alike = SMALL_ARROWS.filter(({ from, to }) => from === arrow.from && to === arrow.to);
  return arrow === alike[0] ? [{ ...arrow, ways: alike.map(({ moves }) => moves) }] : [];
});

function spotOf(node: number): Point {
  return [150 * (CELLS[node]! % 3), 150 * Math.floor(CELLS[node]! / 3)];
}

/** Under a level arrow, and to the left of any other. */
function labelSpot(from: number, to: number): Point {
  const [[x1, y1], [x2, y2]] = [spotOf(from), spotOf(to)];
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  return y1 === y2 ? [x, y + 27] : [x - 28, y + 2];
}

/** Letters in reading order. */
export function nameOf(node: number): string {
  return "ABCDEFGH"[CELLS.filter((cell) => cell < CELLS[node]!).length]!;
}

function describeGraph(): string {
  const inReadingOrder = [...SMALL_LAYOUTS.keys()].sort((a, b) => CELLS[a]! - CELLS[b]!);
  const exits = inReadingOrder.map((node) => {
    const targets = new Set(SMALL_ARROWS.filter(({ from }) => from === node).map(({ to }) => to));
    return t("{from} leads to {to}.", { from: nameOf(node), to: [...targets].map(nameOf) });
  });
  return t("{count} layouts, of which {goal} is solved. {exits}", {
    count: SMALL_LAYOUTS.length,
    goal: nameOf(SMALL_GOAL),
    exits: exits.join(" "),
  });
}

interface GraphProps {
  /** The layouts found at each depth so far. */
  found: readonly number[][];
  /** The depth of the frontier. */
  step: number;
  direction: Direction;
}

export function Graph({ found, step, direction }: GraphProps): VNode {
  const depthOf = (node: number): number => found.findIndex((layer) => layer.includes(node));
  const stateOf = (node: number): string =>
    depthOf(node) < 0 ? "unseen" : depthOf(node) === step ? "frontier" : "seen";

  return (
    <svg
      class="small-graph picture"
      viewBox="-58 -70 416 422"
      role="img"
      aria-label={describeGraph()}
    >
      {DRAWN_ARROWS.map(({ from, to, ways }) => {
        const [tail, head] = direction === "forwards" ? [from, to] : [to, from];
        const isUsed = depthOf(tail) >= 0 && depthOf(head) === depthOf(tail) + 1;
        return (
          <g class="small-arrow" data-state={isUsed ? stateOf(head) : "unseen"}>
            <Arrow from={spotOf(from)} to={spotOf(to)} clear={47} />
            <text transform={`translate(${labelSpot(from, to)})`}>
              {ways.map((moves, line) => (
                <tspan x="0" y={18 * line}>
                  {line > 0 ? t("or {moves}", { moves }) : moves}
                </tspan>
              ))}
            </text>
          </g>
        );
      })}
      {SMALL_LAYOUTS.map((layout, node) => (
        <g class="small-node" data-state={stateOf(node)} transform={`translate(${spotOf(node)})`}>
          <circle r="42" />
          <svg x="-32" y="-32" width="64" height="64">
            <LayoutGlyph layout={layout} ring="corners" />
          </svg>
          <text x="-42" y="-33">
            {nameOf(node)}
          </text>
          {node === SMALL_GOAL && <text y="-50">{t("solved")}</text>}
          {depthOf(node) >= 0 && (
            <g class="small-depth" transform="translate(36 -32)">
              <circle r="16" />
              <text y="7">{depthOf(node)}</text>
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
