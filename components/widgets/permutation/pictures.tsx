import type { VNode } from "preact";
import { sum } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { imageOf, parityOf } from "#maths/permutation/permutation.ts";
import { formatNumber, plural } from "#words/format.ts";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { ArrowDiagram } from "#puzzles/diagrams/arrow-diagram.tsx";
import { StringDiagram } from "#puzzles/diagrams/string-diagram.tsx";
import { useWidget } from "#runtime/context.ts";
import { inTurn, MOST_POINTS_DRAWN } from "./calculation.ts";
import { isGivenAsCycles, turnName, type Working } from "./working.ts";

const MOST_LAYERS = 8;
const MOST_CROSSINGS_MARKED = 300;
/** With more points than this, the two pictures stand one above the other. */
const MOST_SIDE_BY_SIDE = 14;

interface PictureProps extends Working {
  onPoint(point: number): void;
}

function Strings({ calculation, factors, progress, onPoint }: PictureProps): VNode {
  const { answerHidden } = useWidget();
  const { shown, points, cycles, permutation } = calculation;
  const acting = inTurn(factors);
  const isLayered = factors.length > 1 && factors.length <= MOST_LAYERS;
  const layers = isLayered ? acting.map((factor) => factor.permutation) : [permutation];
  const crossings = sum(
    layers.map((layer) => countInversions(shown.map((point) => imageOf(layer, point)))),
  );
  const areShort = acting.every((factor) => factor.text.length <= 14 && !factor.text.includes("^"));
  const names = acting.map((factor) => (areShort ? factor.text : turnName(factor.turn)));
  const routes = shown.map((point) => `${point} to ${imageOf(permutation, point)}`);
  return (
    <figure>
      <StringDiagram
        points={shown}
        layers={layers}
        names={isLayered ? names : undefined}
        label={`String diagram. It takes ${routes.join(", ")}.`}
        crossings={!answerHidden && crossings <= MOST_CROSSINGS_MARKED}
        colours={answerHidden ? undefined : cycleColours(cycles)}
        lit={progress && [progress.point]}
        onPoint={onPoint}
      />
      <figcaption class="note">
        {answerHidden ? (
          "Each string leads from a point down to where it goes."
        ) : (
          <>
            The strings make {plural(crossings, "crossing")}, an{" "}
            <span class={parityOf(crossings)}>{parityOf(crossings)}</span> number.
          </>
        )}
        {shown.length < points.length && " Points that never move are left out."}
      </figcaption>
    </figure>
  );
}

function Arrows({ calculation, progress, onPoint }: PictureProps): VNode {
  const { shown, cycles, permutation } = calculation;
  const fixed = shown.filter((point) => imageOf(permutation, point) === point);
  return (
    <figure>
      <ArrowDiagram
        cycles={cycles}
        fixed={fixed}
        lit={progress && [progress.point]}
        onPoint={onPoint}
      />
      <figcaption class="note">
        {cycles.length > 0 ? `The arrows make ${plural(cycles.length, "cycle")}` : "Nothing moves"}
        {cycles.length > 0 &&
          fixed.length > 0 &&
          `, and ${plural(fixed.length, "point stays", "points stay")} put`}
        .
      </figcaption>
    </figure>
  );
}

export function Pictures(props: PictureProps & { arrows: boolean; strings: boolean }): VNode {
  const { answerHidden } = useWidget();
  const { shown } = props.calculation;
  if (shown.length === 0) return <p class="note centred">Every point stays put.</p>;
  if (shown.length > MOST_POINTS_DRAWN) {
    return (
      <p class="note centred">
        Here {formatNumber(shown.length)} points move, and the pictures have room for{" "}
        {MOST_POINTS_DRAWN}.
      </p>
    );
  }
  // The rings would give a hidden product away, while the strings are only its working.
  const arrows = props.arrows && (!answerHidden || isGivenAsCycles(props.factors));
  const strings = props.strings || !arrows;
  const isPair = arrows && strings && shown.length <= MOST_SIDE_BY_SIDE;
  return (
    <div class={`picture permutation-pictures ${isPair ? "split" : "column"}`}>
      {strings && <Strings {...props} />}
      {arrows && <Arrows {...props} />}
    </div>
  );
}
