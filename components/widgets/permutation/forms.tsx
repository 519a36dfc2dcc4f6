import type { ComponentChildren, VNode } from "preact";
import { inversionsOf } from "#maths/permutation/inversions.ts";
import { writePoint } from "#maths/permutation/letters.ts";
import { imageOf, writeCycles } from "#maths/permutation/permutation.ts";
import { switchesOf } from "#maths/permutation/switches.ts";
import { cycleColours, cycleStyle } from "#puzzles/cycles/colours.ts";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import { MOST_POINTS_DRAWN, type Calculation } from "./calculation.ts";
import { LongText } from "./long-text.tsx";
import { writeSign, writeType } from "./shown.ts";

const MOST_INVERSIONS_LISTED = 12;
const MOST_LENGTHS_LISTED = 8;

function Form(props: { name: string; note?: string; children: ComponentChildren }): VNode {
  const { name, note, children } = props;
  return (
    <div>
      <dt class="label">{name}</dt>
      <dd>{typeof children === "string" ? <LongText label={name} text={children} /> : children}</dd>
      {note && <dd class="note">{note}</dd>}
    </div>
  );
}

function TwoLine({ points, permutation, cycles }: Calculation): VNode {
  const colours = cycleColours(cycles);
  return (
    <div
      class="scrolls"
      role="group"
      aria-label={t("Two-line form")}
      tabIndex={points.length > 7 ? 0 : undefined}
    >
      <div class="permutation-array permutation-maths">
        {points.map((point) => {
          const [from, to] = [point, imageOf(permutation, point)].map(writePoint);
          return (
            <span style={cycleStyle(colours.get(point))}>
              <span aria-hidden="true">{from}</span>
              <span aria-hidden="true">{to}</span>
              <span class="spoken">{t("{from} goes to {to}.", { from: from!, to: to! })}</span>
            </span>
          );
        })}
      </div>
    </div>
  );
}

function inversionsNote({ inversions, points }: Calculation, images: readonly number[]): string {
  if (inversions === 0) return t("No point stands before a smaller one.");
  if (inversions > MOST_INVERSIONS_LISTED || points.length > MOST_POINTS_DRAWN) {
    return t("Pairs in the one-line form with the larger first.");
  }
  const pairs = inversionsOf(images).map((pair) =>
    pair.map((place) => writePoint(images[place]!)).join("\u00a0>\u00a0"),
  );
  return t("Larger before smaller: {pairs}.", { pairs: pairs.join(", ") });
}

function orderNote({ cycleType }: Calculation): string {
  const lengths = [...new Set(cycleType)].reverse();
  if (lengths.length === 0) return t("Every point is home already.");
  if (lengths.length === 1) {
    return t(
      "Repeats that bring every point home: the length of {count, plural, =1 {the cycle} other {each cycle}}.",
      { count: cycleType.length },
    );
  }
  return lengths.length > MOST_LENGTHS_LISTED
    ? t("Repeats that bring every point home: the least common multiple of the cycles’ lengths.")
    : t("Repeats that bring every point home: the least common multiple of {lengths}.", {
        lengths,
      });
}

function signNote({ cycleType, switches, parity }: Calculation): string {
  const isShort = cycleType.length > 1 && cycleType.length <= MOST_LENGTHS_LISTED;
  const sum = isShort
    ? `${cycleType.map((length) => length - 1).join(" + ")} = ${switches}`
    : formatNumber(switches);
  return t(
    "A cycle of k points takes k − 1 switches. Here that makes {sum}, which is {parity, select, even {even} other {odd}}.",
    { sum, parity },
  );
}

/** The permutation written every other way, and the numbers that describe it. */
export function Forms({ calculation }: { calculation: Calculation }): VNode {
  const { points, images, cycles, cycleType, compose, switches, sign, inversions, order } =
    calculation;
  const row = images.map(writePoint);
  const backwards = cycles.map((cycle) => [cycle[0]!].concat(cycle.slice(1).reverse()));
  return (
    <dl class="picture permutation-forms">
      <Form name={t("Two-line form")}>
        {points.length > MOST_POINTS_DRAWN ? (
          `${points.map(writePoint).join("\t")}\n${row.join("\t")}`
        ) : (
          <TwoLine {...calculation} />
        )}
      </Form>
      <Form
        name={t("One-line form")}
        note={t("Where each point goes, from {first} up.", { first: writePoint(points[0]!) })}
      >
        {`[${row.join(", ")}]`}
      </Form>
      <Form name={t("Inverse")} note={t("Each cycle, backwards.")}>
        {writeCycles(backwards)}
      </Form>
      <Form
        name={t("As switches")}
        note={t(
          "{switches, plural, one {# switch} other {# switches}}, worked {fromLeft, select, true {left to right} other {right to left}}.",
          { switches, fromLeft: compose === "left-to-right" },
        )}
      >
        {writeCycles(switchesOf(cycles, compose))}
      </Form>
      <Form name={t("Sign")} note={signNote(calculation)}>
        {writeSign(sign)}
      </Form>
      <Form name={t("Inversions")} note={inversionsNote(calculation, images)}>
        {formatNumber(inversions)}
      </Form>
      <Form
        name={t("Cycle type")}
        note={t("The cycles’ lengths, without the points that stay put.")}
      >
        {writeType(cycleType)}
      </Form>
      <Form name={t("Order")} note={orderNote(calculation)}>
        {formatNumber(order)}
      </Form>
    </dl>
  );
}
