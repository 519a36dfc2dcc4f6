import type { VNode } from "preact";
import { fillingMoves } from "#maths/bognar/gravity-method.ts";
import type { Layout } from "#maths/bognar/layouts.ts";
import { play } from "#maths/bognar/moves.ts";
import { emptyPlaces } from "#maths/bognar/step.ts";
import { LayoutGlyph } from "#puzzles/bognar/layout-glyph.tsx";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Playback } from "#puzzles/bognar/playback.tsx";
import { Button } from "#ui/button.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

interface Chosen {
  layouts: readonly Layout[];
  index: number;
  step: number;
}

export function FillingView({ value: { layouts, index, step } }: { value: Chosen }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const layout = layouts[index]!;
  const rules = fillingMoves(layout);
  const moves = rules.join("");
  const done = step >= moves.length;
  const position = play(layout, moves.slice(0, step), "gravity");
  const empty = emptyPlaces(layout);
  return (
    <div class="split">
      <div class="column">
        <BognarPicture position={position} faceless marked={emptyPlaces(position)} />
        <Playback moves={moves} step={Math.min(step, moves.length)} />
      </div>
      <div class="column">
        <div class="filling-layouts" role="group" aria-label={t("Layouts with an empty place")}>
          {layouts.map((choice, at) => (
            <Button aria-pressed={at === index} onClick={() => set({ layout: at, step: 0 })}>
              <LayoutGlyph layout={choice} />
            </Button>
          ))}
        </div>
        <Verdict open tone={done ? "good" : "plain"}>
          {done
            ? t("One piece in each place.")
            : rich(
                "To fill {count, plural, one {place} other {places}} {empty}, play <b>{rules}</b>.",
                { count: empty.length, empty, rules: rules.join(" ") },
              )}
        </Verdict>
      </div>
    </div>
  );
}
