import type { VNode } from "preact";
import { searchSmallGraph, SMALL_GOAL, SMALL_LAYOUTS } from "#maths/bognar/small-graph.ts";
import type { Direction } from "#maths/bognar/sweep.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { Graph, nameOf } from "./graph.tsx";
import css from "./styles.css?inline";

const names = (nodes: readonly number[]): string[] => nodes.map(nameOf).sort();

function narrate(layers: readonly number[][], step: number, direction: Direction): string {
  if (step === 0)
    return t("The search begins at {goal}, the solved layout: depth 0.", {
      goal: nameOf(SMALL_GOAL),
    });
  if (step < layers.length) {
    return t(
      "Look along the arrows {direction, select, forwards {out of} other {into}} {frontier}. New at depth {step}: {found}.",
      { direction, frontier: names(layers[step - 1]!), step, found: names(layers[step]!) },
    );
  }
  const missed = [...SMALL_LAYOUTS.keys()].filter((node) => !layers.flat().includes(node));
  return missed.length > 0
    ? t("Nothing new, so the search is over. It never reached {missed}.", { missed: names(missed) })
    : t("Nothing new, so the search is over. All {count} layouts can be solved.", {
        count: SMALL_LAYOUTS.length,
      });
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

        <Controls>
          <Choice
            label={t("Follow the arrows")}
            labelled
            options={[
              ["forwards", t("Forwards")],
              ["backwards", t("Backwards")],
            ]}
            value={direction}
            onChange={(choice) => set({ direction: choice, step: 0 })}
          />
        </Controls>
        <Verdict open>{narrate(layers, step, direction)}</Verdict>
        <table class="small-counts">
          <tbody>
            <tr>
              <th scope="row">{t("Found")}</th>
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
              <th scope="row">{t("Depth")}</th>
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
