import type { ComponentChildren, VNode } from "preact";
import { inversionsOf } from "#maths/permutation/inversions.ts";
import { cyclesOf, imageOf, inverse, writeCycles } from "#maths/permutation/permutation.ts";
import { switchesOf } from "#maths/permutation/switches.ts";
import { formatNumber, listInWords, plural } from "#words/format.ts";
import { cycleColours, cycleStyle } from "#puzzles/cycles/colours.ts";
import { MOST_POINTS_DRAWN, type Calculation } from "./calculation.ts";

const MOST_INLINE = 160;
const MOST_INVERSIONS_LISTED = 12;

/** A field scrolls, copies whole, and lays out 100,000 characters quickly. */
export function LongText({ label, text }: { label: string; text: string }): VNode {
  if (text.length <= MOST_INLINE) return <span class="permutation-maths">{text}</span>;
  const wrap = text.includes("\n") ? "off" : "soft";
  return (
    <textarea
      class="permutation-long"
      aria-label={label}
      rows={3}
      wrap={wrap}
      readOnly
      value={text}
    />
  );
}

function Form(props: { name: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt class="label">{props.name}</dt>
      <dd>{props.children}</dd>
      {props.note && <dd class="note">{props.note}</dd>}
    </div>
  );
}

function TwoLine({ calculation }: { calculation: Calculation }): VNode {
  const { points, permutation, cycles } = calculation;
  const images = points.map((point) => imageOf(permutation, point));
  if (points.length > MOST_POINTS_DRAWN) {
    return <LongText label="Two-line form" text={`${points.join("\t")}\n${images.join("\t")}`} />;
  }
  const colours = cycleColours(cycles);
  return (
    <div
      class="scrolls"
      role="group"
      aria-label="Two-line form"
      tabIndex={points.length > 7 ? 0 : undefined}
    >
      <div class="permutation-array permutation-maths">
        {points.map((point, place) => (
          <span style={cycleStyle(colours.get(point))}>
            <span>{point}</span>
            <span class="spoken"> goes to </span>
            <span>{images[place]}</span>
          </span>
        ))}
      </div>
    </div>
  );
}

function inversionsNote({ inversions, points }: Calculation, images: readonly number[]): string {
  if (inversions === 0) return "No number stands before a smaller one.";
  if (inversions > MOST_INVERSIONS_LISTED || points.length > MOST_POINTS_DRAWN) {
    return "Pairs in the one-line form with the larger first.";
  }
  const pairs = inversionsOf(images).map(([a, b]) => `${images[a]}\u00a0>\u00a0${images[b]}`);
  return `Larger before smaller: ${pairs.join(", ")}.`;
}

function orderNote({ cycles }: Calculation): string {
  const lengths = [...new Set(cycles.map((cycle) => cycle.length))].sort((a, b) => a - b);
  if (lengths.length === 0) return "Every point is home already.";
  const reason =
    lengths.length === 1
      ? `the length of ${cycles.length > 1 ? "each" : "the"} cycle`
      : `the least common multiple of ${lengths.length > 8 ? "the cycles’ lengths" : listInWords(lengths)}`;
  return `Repeats that bring every point home: ${reason}.`;
}

/** The permutation written every other way, and the numbers that describe it. */
export function Forms({ calculation }: { calculation: Calculation }): VNode {
  const { points, permutation, cycles, compose, switches, inversions, order } = calculation;
  const images = points.map((point) => imageOf(permutation, point));
  return (
    <dl class="picture permutation-forms">
      <Form name="Two-line form">
        <TwoLine calculation={calculation} />
      </Form>
      <Form name="One-line form" note={`Where each point goes, from ${points[0]} up.`}>
        <LongText label="One-line form" text={`[${images.join(", ")}]`} />
      </Form>
      <Form name="Inverse" note="Each cycle, backwards.">
        <LongText label="Inverse" text={writeCycles(cyclesOf(inverse(permutation)))} />
      </Form>
      <Form
        name="As switches"
        note={`${plural(switches, "switch", "switches")}, worked ${compose.replaceAll("-", " ")}.`}
      >
        <LongText label="As switches" text={writeCycles(switchesOf(cycles, compose))} />
      </Form>
      <Form name="Inversions" note={inversionsNote(calculation, images)}>
        <span class="permutation-maths">{formatNumber(inversions)}</span>
      </Form>
      <Form name="Order" note={orderNote(calculation)}>
        <span class="permutation-maths">{formatNumber(order)}</span>
      </Form>
    </dl>
  );
}
