import type { VNode } from "preact";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { formatNumber } from "#words/format.ts";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { useWidget } from "#runtime/context.ts";
import { MOST_POINTS_DRAWN, opposite, type Factor } from "./calculation.ts";
import { LongText } from "./forms.tsx";
import { isGivenAsCycles, shortened, turnName, type Working } from "./working.ts";

const MOST_FACTORS_WRITTEN = 20;

function Written({ factor, numbered }: { factor: Factor; numbered: boolean }): VNode {
  const pieces = shortened(factor.text, 70).split(/\^(-?\d+…?)/);
  return (
    <>
      {factor.sign && <span class="permutation-sign">{factor.sign === "*" ? "·" : "∘"}</span>}
      <span class="permutation-factor">
        <span>
          {pieces.map((piece, index) =>
            index % 2 ? (
              <sup>
                <span class="spoken"> to the power </span>
                {piece.replace("-", "−")}
              </sup>
            ) : (
              piece
            ),
          )}
        </span>
        {numbered && (
          <small data-first={factor.turn === 0 || undefined}>{turnName(factor.turn)}</small>
        )}
      </span>
    </>
  );
}

/** Says which way products are worked, and whether that matters here. */
function Direction({ calculation, factors, compares }: Working & { compares: boolean }): VNode {
  const { answerHidden, locked, controlsHidden } = useWidget();
  const { notes, compose, cycles, otherWay } = calculation;
  const words = (way: string): string => way.replaceAll("-", " ");
  const hasRing = factors.some((factor) => factor.sign === "∘" || factor.text.includes("∘"));
  const other = compares && !answerHidden && otherWay && writeCycles(otherWay);
  return (
    <p class="note centred">
      {/* These stand under the field, when there is one. */}
      {(locked || controlsHidden) && `${notes.join(" ")} `}
      {hasRing ? "The sign ∘ always works right to left. Other products" : "Products"} are worked{" "}
      <b>{words(compose)}</b>.{" "}
      {other && other !== writeCycles(cycles) && (
        <>
          Worked {words(opposite(compose))}, this one would be{" "}
          <span class="permutation-cycles">{shortened(other, 60)}</span>.
        </>
      )}
    </p>
  );
}

/** The text as it was read, and the cycles that it comes to. */
export function Equation(props: Working & { compares: boolean }): VNode {
  const { calculation, factors, progress } = props;
  const { answerHidden } = useWidget();
  const { cycles } = progress ?? calculation;
  const isPlain = isGivenAsCycles(factors);
  const isRepeat = isPlain && !progress && factors[0]!.text === writeCycles(cycles);
  const isLong = cycles.flat().length > MOST_POINTS_DRAWN;

  return (
    <div class="picture">
      <div class="permutation-equation">
        {!isRepeat && (
          <>
            {factors.length > MOST_FACTORS_WRITTEN ? (
              <span class="permutation-factor">
                A product of {formatNumber(factors.length)} factors
              </span>
            ) : (
              factors.map((factor) => <Written factor={factor} numbered={factors.length > 1} />)
            )}
          </>
        )}
        <div class="permutation-result" data-long={isLong || undefined}>
          {!isRepeat && <span class="permutation-sign">=</span>}
          {answerHidden && !progress && !isPlain ? (
            <span class="permutation-sign">?</span>
          ) : isLong ? (
            <LongText
              label="Cycles"
              text={writeCycles(cycles).slice(0, progress?.open ? -1 : undefined)}
            />
          ) : progress && cycles.length === 0 ? (
            <span class="permutation-sign">…</span>
          ) : (
            <Brackets cycles={cycles} open={progress?.open} lit={progress && [progress.point]} />
          )}
        </div>
      </div>
      <Direction {...props} />
    </div>
  );
}
