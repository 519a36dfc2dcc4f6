import type { VNode } from "preact";
import { COLOURS, otherColour, type Colour } from "#maths/bognar/position.ts";
import { bunkPath, type Bunk } from "#puzzles/bognar/layout-glyph.tsx";
import glyphCss from "#puzzles/bognar/layout-glyph.css?inline";
import pictureCss from "#puzzles/bognar/picture.css?inline";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say, type Message } from "#words/message.ts";
import css from "./styles.css?inline";

interface Place extends Record<Colour, Bunk> {
  name: Message;
  detail: Message;
}

/** As they lie with blue on top. */
const PLACES: readonly Place[] = [
  { name: msg("Double place"), detail: msg("with one piece"), blue: "empty", red: "full" },
  { name: msg("Double place"), detail: msg("with two pieces"), blue: "full", red: "full" },
  { name: msg("Single place"), detail: msg("one hole blocked"), blue: "full", red: "blocked" },
  { name: msg("Shut place"), detail: msg("both holes blocked"), blue: "blocked", red: "blocked" },
];

const TOPS = { blue: -27, red: 1 };

function Section({ place, top }: { place: Place; top: Colour }): VNode {
  const isLoose = place.blue === "empty";
  const bunks = top === "blue" || isLoose ? [place.blue, place.red] : [place.red, place.blue];
  return (
    <li>
      <svg class="bunks-section" viewBox="-56 -42 112 84" aria-hidden="true">
        <g class="bunks-turning">
          {COLOURS.map((colour) => (
            <g class={`bognar-${colour}`} transform={`translate(0 ${TOPS[colour]})`}>
              <path class="bognar-top" d="M-48 0h24v26h-24zM24 0h24v26h-24z" />
              {place[colour] === "blocked" && (
                <path class="bognar-collar" d="M-24 1h9v24h-9zM15 1h9v24h-9z" />
              )}
            </g>
          ))}
          <path class="bunks-covers" d="M-47-28.5h94M-47 28.5h94" />
          {COLOURS.filter((colour) => place[colour] === "full").map((colour) => (
            <g class={isLoose ? "bognar-piece bunks-loose" : "bognar-piece"}>
              <rect x="-21" y={TOPS[colour]} width="42" height="26" rx="4" />
            </g>
          ))}
        </g>
      </svg>
      <b>{say(place.name)}</b>
      <span class="note">{say(place.detail)}</span>
      <svg class="bognar-glyph" viewBox="-12 -12 24 24" aria-hidden="true">
        {bunks.map((bunk, level) => (
          <path class={`bognar-${bunk}`} d={bunkPath(bunk, 0, 10 * level - 10, 20, 10)} />
        ))}
      </svg>
    </li>
  );
}

export function BunksView({ value: top }: { value: Colour }): VNode {
  useStyles(pictureCss);
  useStyles(glyphCss);
  useStyles(css);
  const { set } = useWidget();
  return (
    <div class="column">
      <ul class="bunks picture" data-top={top}>
        {PLACES.map((place) => (
          <Section place={place} top={top} />
        ))}
      </ul>
      <Controls class="row centred">
        <Button
          class="primary"
          data-step={top === "blue" ? "next" : "back"}
          onClick={() => set({ top: otherColour(top) })}
        >
          {t("Flip over")}
        </Button>
      </Controls>
      <Verdict>
        {top === "blue"
          ? t(
              "With blue on top, the lone piece in the double place drops into the red layer. No other piece has anywhere to go.",
            )
          : t(
              "With red on top, the lone piece in the double place drops into the blue layer. No other piece has anywhere to go.",
            )}
      </Verdict>
    </div>
  );
}
