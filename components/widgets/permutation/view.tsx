import type { VNode } from "preact";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Controls, Fold, Setup } from "#ui/controls.tsx";
import { Examples } from "#ui/examples.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Select } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { switchFactors, type Calculation } from "./calculation.ts";
import { Equation } from "./equation.tsx";
import { Forms } from "./forms.tsx";
import { Journey } from "./journey.tsx";
import { Pictures } from "./pictures.tsx";
import css from "./styles.css?inline";
import { progressAt, walkOf } from "./walk.ts";

export const VIEWS = ["all", "arrows", "strings", "switches", "forms"] as const;
type View = (typeof VIEWS)[number];

const VIEW_NAMES: Readonly<Record<View, string>> = {
  all: "Everything",
  arrows: "Arrow diagram",
  strings: "String diagram",
  switches: "As switches",
  forms: "Written forms",
};

export interface Value {
  readonly calculation: Calculation;
  readonly view: View;
  readonly step: number;
}

export function PermutationView({ value }: { value: Value }): VNode {
  useStyles(css);
  const { set, answerHidden } = useWidget();
  const { calculation, view } = value;
  const { cycles, parity, order, switches, inversions, compose, notes } = calculation;
  useResult({ status: "ready", cycles, parity, order: String(order), switches, inversions });

  const asSwitches = view === "switches" && switches > 0 && !answerHidden;
  const factors = asSwitches ? switchFactors(calculation) : calculation.factors;
  const walk = view === "forms" ? [] : walkOf(calculation);
  const step = Math.min(value.step, walk.length);
  const progress = step > 0 ? progressAt(walk[step - 1]!, calculation) : undefined;
  const goTo = (to: number): void => set({ step: to || undefined });
  const follow = (point: number): void =>
    goTo(point === progress?.point ? 0 : walk.indexOf(point) + 1);
  const working = { calculation, factors, progress };

  return (
    <div class="column">
      <Equation {...working} compares={!asSwitches} />
      {view === "forms" ? (
        <Answer>
          <Forms calculation={calculation} />
        </Answer>
      ) : (
        <Pictures
          {...working}
          arrows={view === "all" || view === "arrows"}
          strings={view !== "arrows"}
          onPoint={follow}
        />
      )}
      <div class="split permutation-panels">
        <div class="column">
          <Verdict tone={parity}>
            <strong>{parity === "even" ? "Even" : "Odd"}</strong>: it takes{" "}
            {plural(switches, "switch", "switches")}. Its order is <b>{formatNumber(order)}</b>.
          </Verdict>
          {walk.length > 0 && (
            <div class="permutation-follow">
              <Stepper unit="Point" step={step} last={walk.length} onStep={goTo} pace={1800} />
              <Journey {...working} />
            </div>
          )}
        </div>
        <div class="column">
          <Setup class="column">
            <Field
              attribute="value"
              label="Permutation or product"
              lines={1}
              also={{ step: undefined }}
              note={notes.join(" ")}
            />
            <Choice
              label="Order of multiplication"
              options={COMPOSE_ORDERS.map((way) => [
                way,
                way === "left-to-right" ? "Left to right" : "Right to left",
              ])}
              value={compose}
              onChange={(way) => set({ compose: way })}
            />
          </Setup>
        </div>
      </div>
      {view === "all" && (
        <Answer>
          <Fold title="Written forms" reading open>
            <Forms calculation={calculation} />
          </Fold>
        </Answer>
      )}
      <Fold title="Examples and views">
        <div class="fields">
          <Examples />
          <Controls class="column">
            <Select
              label="Show"
              options={VIEWS.map((name) => [name, VIEW_NAMES[name]])}
              value={view}
              onChange={(name) => set({ view: name })}
            />
          </Controls>
        </div>
      </Fold>
    </div>
  );
}
