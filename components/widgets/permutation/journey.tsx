import type { VNode } from "preact";
import { trace } from "#maths/permutation/product.ts";
import { listInWords, plural } from "#words/format.ts";
import { useWidget } from "#runtime/context.ts";
import { inTurn, type Factor } from "./calculation.ts";
import type { Progress } from "./walk.ts";
import { turnName, type Working } from "./working.ts";

const MOST_STOPS_TOLD = 4;

function legsOf(stops: readonly number[], acting: readonly Factor[]): string {
  const legs = acting.map(({ turn }) => {
    const [from, to] = [stops[turn]!, stops[turn + 1]!];
    const deed = from === to ? `leaves ${from} alone` : `sends ${from} to ${to}`;
    return { moves: from !== to, words: `the ${turnName(turn)} ${deed}` };
  });
  const told = legs.length > MOST_STOPS_TOLD ? legs.filter((leg) => leg.moves) : legs;
  if (told.length === 0) return "No factor moves it.";
  const words = told.slice(0, MOST_STOPS_TOLD).map((leg) => leg.words);
  if (told.length > words.length)
    words.push(`it moves ${plural(told.length - words.length, "more time")}`);
  return `${listInWords(words).replace(/^the (\w+)/, "The $1 factor")}.`;
}

function tell({ point, open }: Progress, factors: readonly Factor[]): VNode {
  const acting = inTurn(factors);
  const stops = trace(
    point,
    acting.map((factor) => factor.permutation),
  );
  const end = stops.at(-1)!;
  return (
    <>
      {factors.length > 1 && `${legsOf(stops, acting)} So `}
      <b>{end === point ? `${point} stays put` : `${point} goes to ${end}`}</b>
      {end === point ? ", and needs no bracket." : open ? "." : ", and that closes the bracket."}
    </>
  );
}

/** One point's way through the factors, in words. */
export function Journey({ factors, progress }: Working): VNode {
  const { controlsHidden } = useWidget();
  return (
    <p class="permutation-journey" aria-live="polite">
      {progress
        ? tell(progress, factors)
        : !controlsHidden && (
            <span class="note controls">
              Step through the points, or tap one, to see where it goes.
            </span>
          )}
    </p>
  );
}
