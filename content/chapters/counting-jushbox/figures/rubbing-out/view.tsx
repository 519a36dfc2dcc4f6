import type { VNode } from "preact";
import { listColourings } from "#maths/counting/colourings.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { COLOUR_NAMES, COLOURS, countOf, piecesOf, type Colour } from "#maths/jushbox/box.ts";
import { plural } from "#words/format.ts";
import { Setup } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Line, type NumberedPiece } from "./line.tsx";
import css from "./styles.css?inline";

export const MIXES = ["yyrr", "yyyr", "yyrb"] as const;

export interface RubbingOut {
  readonly mix: (typeof MIXES)[number];
  readonly step: number;
}

function describe(mix: string): string {
  const counts = COLOURS.map((colour) => [countOf(colour, [mix.toUpperCase()]), colour] as const);
  return counts
    .flatMap(([count, colour]) => (count > 0 ? `${count} ${COLOUR_NAMES[colour]}` : []))
    .join(", ");
}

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
  const name = COLOUR_NAMES[colour];
  return count === 1
    ? `There is only one ${name} piece, so its number made no difference.`
    : `The ${count} ${name} pieces have ${factorial(count)} orders, which now look alike.`;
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
      <Stepper step={step} last={colours.length} pace={2000} onStep={(to) => set({ step: to })} />
      <Verdict open>
        {latest
          ? rubbingOut(latest, sizes.at(-1)!)
          : "With numbers on, every order looks different."}{" "}
        {[pieces.length, ...sizes].map((size) => `${size}!`).join(" ÷ ")} ={" "}
        <strong>
          {plural(sets.length, step === colours.length ? "colouring" : "different line")}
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
        ))}
      </div>
      <Setup>
        <Choice
          label="The pieces"
          options={MIXES.map((each) => [each, describe(each)])}
          value={value.mix}
          onChange={(chosen) => set({ mix: chosen })}
        />
      </Setup>
    </div>
  );
}
