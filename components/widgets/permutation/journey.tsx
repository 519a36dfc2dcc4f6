import type { VNode } from "preact";
import { writePoint } from "#maths/permutation/letters.ts";
import { trace } from "#maths/permutation/product.ts";
import { useWidget } from "#runtime/context.ts";
import { rich } from "#ui/rich.tsx";
import { msg, t, type Message } from "#words/message.ts";
import { inTurn, type Factor } from "./calculation.ts";
import type { Shown } from "./shown.ts";
import type { Progress } from "./walk.ts";

const MOST_STOPS_TOLD = 4;

function legsOf(stops: readonly number[]): string {
  const all = stops.slice(1).map((to, index) => ({ turn: index + 1, from: stops[index]!, to }));
  const told = all.length > MOST_STOPS_TOLD ? all.filter(({ from, to }) => from !== to) : all;
  if (told.length === 0) return t("No factor moves it.");
  const legs: Message[] = told.slice(0, MOST_STOPS_TOLD).map(({ turn, from, to }, index) =>
    msg(
      "{opens, select, true {The {turn, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} factor} other {the {turn, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}}} {moves, select, true {sends {from} to {to}} other {leaves {from} alone}}",
      {
        opens: index === 0,
        turn,
        moves: from !== to,
        from: writePoint(from),
        to: writePoint(to),
      },
    ),
  );
  const more = told.length - legs.length;
  if (more > 0)
    legs.push(msg("it moves {more, plural, one {# more time} other {# more times}}", { more }));
  return t("{legs}.", { legs });
}

function tell({ point, open }: Progress, factors: readonly Factor[]): VNode {
  const stops = trace(
    point,
    inTurn(factors).map((factor) => factor.permutation),
  );
  const end = stops.at(-1)!;
  const follows = factors.length > 1;
  const values = { follows, open, from: writePoint(point), to: writePoint(end) };
  return (
    <>
      {follows && `${legsOf(stops)} `}
      {end === point
        ? rich(
            "{follows, select, true {So } other {}}<b>{from} stays put</b>, and needs no bracket.",
            values,
          )
        : rich(
            "{follows, select, true {So } other {}}<b>{from} goes to {to}</b>{open, select, true {.} other {, and that closes the bracket.}}",
            values,
          )}
    </>
  );
}

/** One point's way through the factors, in words. */
export function Journey({ factors, progress }: Shown): VNode {
  const { controlsHidden } = useWidget();
  return (
    <p class="permutation-journey" aria-live="polite">
      {progress
        ? tell(progress, factors)
        : !controlsHidden && (
            <span class="note controls">
              {t("Step through the points, or tap one, to see where it goes.")}
            </span>
          )}
    </p>
  );
}
