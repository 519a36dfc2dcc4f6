import type { VNode } from "preact";
import { listColourings } from "#maths/counting/colourings.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { countOf, piecesOf, type Colour } from "#maths/jushbox/box.ts";
import { Setup } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import { Line, type NumberedPiece } from "./line.tsx";
import css from "./styles.css?inline";

export const MIXES = ["yyrr", "yyyr", "yyrb"] as const;

export interface RubbingOut {
  readonly mix: (typeof MIXES)[number];
  readonly step: number;
}

const MIX_NAMES = {
  yyrr: msg("2 yellow, 2 red"),
  yyyr: msg("3 yellow, 1 red"),
  yyrb: msg("2 yellow, 1 red, 1 blue"),
};

/** Every order of the pieces, gathered into the sets that look alike without `rubbed` numbers. */
function lookAlikes(pieces: readonly Colour[], rubbed: readonly Colour[]): NumberedPiece[][][] {
  const sets = new Map<string, NumberedPiece[][]>();
  for (const order of listColourings(pieces.map(() => 1))) {
    const line = order.map((piece) => {
      const colour = pieces[piece]!;
      return { colour, number: rubbed.includes(colour) ? undefined : piece + 1 };
    });
    const look = JSON.stringify(line);
    sets.set(look, [...(sets.get(look) ?? []), line]);
  }
  return [...sets.values()];
}

function rubbingOut(colour: Colour, count: number): string {
  return count === 1
    ? t(
        "There is only one {colour, select, Y {yellow} R {red} other {blue}} piece, so its number made no difference.",
        { colour },
      )
    : t(
        "The {count} {colour, select, Y {yellow} R {red} other {blue}} pieces have {orders} orders, which now look alike.",
        { colour, count, orders: Number(factorial(count)) },
      );
}

export function RubbingOutView({ value }: { value: RubbingOut }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const mix = value.mix.toUpperCase();
  const pieces = piecesOf(mix);
  const colours = [...new Set(pieces)];
  const step = Math.min(value.step, colours.length);
  const rubbed = colours.slice(0, step);
  const sets = lookAlikes(pieces, rubbed);
  const sizes = rubbed.map((colour) => countOf(colour, [mix]));
  const latest = rubbed.at(-1);

  return (
    <div class="column">
      <div class="split">
        <Setup>
          <Choice
            label={t("The pieces")}
            options={MIXES.map((each) => [each, say(MIX_NAMES[each])])}
            value={value.mix}
            onChange={(chosen) => set({ mix: chosen, step: undefined })}
          />
        </Setup>
        <Stepper step={step} last={colours.length} pace={2000} onStep={(to) => set({ step: to })} />
      </div>
      <Verdict open>
        {latest
          ? rubbingOut(latest, sizes.at(-1)!)
          : t("With numbers on, every order looks different.")}{" "}
        {[pieces.length, ...sizes].map((size) => `${size}!`).join(" ÷ ")} ={" "}
        <strong>
          {step === colours.length
            ? t("{count, plural, one {# colouring} other {# colourings}}", { count: sets.length })
            : t("{count, plural, one {# different line} other {# different lines}}", {
                count: sets.length,
              })}
        </strong>
        .
      </Verdict>
      <div class="rubbing-sets picture">
        {sets.map((lines, index) => (
          <div key={index} class={lines.length > 1 ? "rubbing-set alike" : "rubbing-set"}>
            {lines.map((line, copy) => (
              <Line key={copy} pieces={line} />
            ))}
          </div>
        ))}{" "}
      </div>
    </div>
  );
}
