import type { VNode } from "preact";
import { sum } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { imageOf, parityOf } from "#maths/permutation/permutation.ts";
import { writePoint } from "#maths/permutation/letters.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { ArrowDiagram } from "#puzzles/diagrams/arrow-diagram.tsx";
import { StringDiagram } from "#puzzles/diagrams/string-diagram.tsx";
import { useWidget } from "#runtime/context.ts";
import { inTurn, MOST_POINTS_DRAWN, type Factor } from "./calculation.ts";
import { isGivenAsCycles, turnName, type Shown } from "./shown.ts";

const MOST_LAYERS = 8;
const MOST_CROSSINGS_MARKED = 300;
/** With more points than this, the two pictures stand one above the other. */
const MOST_SIDE_BY_SIDE = 14;

interface PictureProps extends Shown {
  onPoint(point: number): void;
}

interface PicturesProps extends PictureProps {
  readonly arrows: boolean;
  readonly strings: boolean;
}

function hasLayers(factors: readonly Factor[]): boolean {
  return factors.length > 1 && factors.length <= MOST_LAYERS;
}

function Strings({ calculation, factors, progress, onPoint }: PictureProps): VNode {
  const { answerHidden } = useWidget();
  const { shown, points, cycles, permutation } = calculation;
  const acting = inTurn(factors);
  const isLayered = hasLayers(factors);
  const layers = isLayered ? acting.map((factor) => factor.permutation) : [permutation];
  const crossings = sum(
    layers.map((layer) => countInversions(shown.map((point) => imageOf(layer, point)))),
  );
  const areShort = acting.every((factor) => factor.text.length <= 14 && !factor.text.includes("^"));
  const names = acting.map((factor) => (areShort ? factor.text : turnName(factor.turn)));
  const routes = shown.map((point) =>
    t("{from} to {to}", { from: writePoint(point), to: writePoint(imageOf(permutation, point)) }),
  );
  return (
    <figure>
      <StringDiagram
        points={shown}
        layers={layers}
        names={isLayered ? names : undefined}
        label={
          answerHidden && isLayered
            ? t("String diagram of the factors.")
            : t("String diagram. It takes {routes}.", { routes: routes.join(", ") })
        }
        crossings={!answerHidden && crossings <= MOST_CROSSINGS_MARKED}
        colours={answerHidden ? undefined : cycleColours(cycles)}
        lit={progress && [progress.point]}
        onPoint={onPoint}
      />
      <figcaption class="note">
        {answerHidden
          ? t("Each string leads from a point down to where it goes.")
          : rich(
              "The strings make {crossings, plural, one {# crossing} other {# crossings}}, {parity, select, even {an <even>even</even>} other {an <odd>odd</odd>}} number.",
              { crossings, parity: parityOf(crossings) },
            )}{" "}
        {shown.length < points.length && t("Points that never move are left out.")}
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
        {cycles.length === 0
          ? t("Nothing moves.")
          : t(
              "The arrows make {cycles, plural, one {# cycle} other {# cycles}}{fixed, plural, =0 {} one {, and # point stays put} other {, and # points stay put}}.",
              { cycles: cycles.length, fixed: fixed.length },
            )}
      </figcaption>
    </figure>
  );
}

export function Pictures(props: PicturesProps): VNode | null {
  const { answerHidden } = useWidget();
  const { shown } = props.calculation;
  // Strings that go through each factor are only working. Those of a power would be its answer.
  const isWorkedOut = props.factors.length > 1 || props.factors[0]!.made;
  const isDrawn = shown.length > 0 && shown.length <= MOST_POINTS_DRAWN;
  if (answerHidden && isWorkedOut && !(isDrawn && hasLayers(props.factors))) return null;
  if (shown.length === 0) return <p class="note centred">{t("Every point stays put.")}</p>;
  if (shown.length > MOST_POINTS_DRAWN) {
    return (
      <p class="note centred">
        {t(
          "Here {count, plural, one {# point moves} other {# points move}}, and the pictures have room for {most}.",
          { count: shown.length, most: MOST_POINTS_DRAWN },
        )}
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
