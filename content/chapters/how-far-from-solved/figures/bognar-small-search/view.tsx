import type { VNode } from "preact";
import { searchSmallGraph, SMALL_GOAL, SMALL_LAYOUTS } from "#maths/bognar/small-graph.ts";
import type { Direction } from "#maths/bognar/sweep.ts";
import { listInWords } from "#words/format.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Graph, nameOf } from "./graph.tsx";
import css from "./styles.css?inline";

const names = (nodes: readonly number[]): string => listInWords(nodes.map(nameOf).sort());

function narrate(layers: readonly number[][], step: number, direction: Direction): string {
  if (step === 0) return `The search begins at ${nameOf(SMALL_GOAL)}, the solved layout: depth 0.`;
  if (step < layers.length) {
    const way = direction === "forwards" ? "out of" : "into";
    return `Look along the arrows ${way} ${names(layers[step - 1]!)}. New at depth ${step}: ${names(layers[step]!)}.`;
  }
  const missed = [...SMALL_LAYOUTS.keys()].filter((node) => !layers.flat().includes(node));
  return missed.length > 0
    ? `Nothing new, so the search is over. It never reached ${names(missed)}.`
    : `Nothing new, so the search is over. All ${SMALL_LAYOUTS.length} layouts can be solved.`;
}

export function SmallSearchView({
  value,
}: {
  value: { direction: Direction; step: number };
}): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { direction } = value;
  const layers = searchSmallGraph(direction);
  const step = Math.min(value.step, layers.length);
  const found = layers.slice(0, step + 1);
  return (
    <div class="split">
      <Graph found={found} step={step} direction={direction} />
      <div class="column">
        <Stepper step={step} last={layers.length} pace={1600} onStep={(to) => set({ step: to })} />
        <Verdict open>{narrate(layers, step, direction)}</Verdict>
        <Controls>
          <Choice
            label="Follow the arrows"
            labelled
            options={[
              ["forwards", "Forwards"],
              ["backwards", "Backwards"],
            ]}
            value={direction}
            onChange={(choice) => set({ direction: choice, step: 0 })}
          />
        </Controls>
        <table class="small-counts">
          <tbody>
            <tr>
              <th scope="row">Found</th>
              {found.map((layer) => (
                <td>
                  {layer
                    .map(nameOf)
                    .sort()
                    .map((name) => (
                      <b>{name} </b>
                    ))}
                </td>
              ))}
            </tr>
            <tr>
              <th scope="row">Depth</th>
              {found.map((_, depth) => (
                <td>{depth}</td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
    </div>
  );
}
