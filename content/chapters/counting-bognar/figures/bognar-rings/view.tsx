import type { VNode } from "preact";
import { joinRings, ringKey, ringLayouts, type Layout } from "#maths/bognar/layouts.ts";
import { move } from "#maths/bognar/moves.ts";
import { isDouble, RINGS, TURNS, type Ring } from "#maths/bognar/position.ts";
import { sum } from "#maths/lists.ts";
import { LayoutGlyph } from "#puzzles/bognar/layout-glyph.tsx";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

export type Choice = Record<Ring | "turn", number>;

const RING_NAMES = ["corners", "edges"] as const;

function RingList({ ring, turn, shown }: { ring: Ring; turn: number; shown: Layout }): VNode {
  const { set } = useWidget();
  const layouts = ringLayouts(ring, turn);
  const doubles = RINGS[ring].filter((place) => isDouble(shown, place)).length;
  return (
    <div
      class="rings-list"
      role="group"
      aria-label={t(
        "{ring, select, corners {Layouts of the corners} other {Layouts of the edges}}",
        { ring },
      )}
    >
      <p>
        <b>
          {t(
            "{ring, select, corners {{count} layouts of the corners} other {{count} layouts of the edges}}",
            { ring, count: layouts.length },
          )}
        </b>{" "}
        <span class="note">
          {doubles === 2 ? t("blocked holes apart") : t("blocked holes meet")}
        </span>
      </p>
      <div>
        {layouts.map((layout, index) => (
          <Button
            aria-pressed={ringKey(layout, ring) === ringKey(shown, ring)}
            onClick={() => set({ [ring]: index })}
          >
            <LayoutGlyph layout={layout} ring={ring} />
          </Button>
        ))}
      </div>
    </div>
  );
}

export function RingsView({ value: choice }: { value: Choice }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { turn } = choice;
  const [corners, edges] = RING_NAMES.map((ring) => {
    const layouts = ringLayouts(ring, turn);
    return layouts[choice[ring]] ?? layouts[0]!;
  });
  const shown = joinRings(corners!, edges!);
  const counts = TURNS.map((at) => RING_NAMES.map((ring) => ringLayouts(ring, at).length));

  const terms = (
    <>
      {counts.map((pair, at) => (
        <>
          {at > 0 && " + "}
          <span class={at === turn ? "rings-term rings-now" : "rings-term"}>
            {pair.join(" × ")}
          </span>
        </>
      ))}
    </>
  );

  function turnBy(letter: string): void {
    const next = move(shown, letter, "gravity");
    const indexOf = (ring: Ring): number =>
      ringLayouts(ring, next.turn).findIndex((at) => ringKey(at, ring) === ringKey(next, ring));
    set({ turn: next.turn, corners: indexOf("corners"), edges: indexOf("edges") });
  }

  return (
    <div class="column">
      <div class="split rings-split">
        <div class="column">
          <BognarPicture position={shown} faceless />
          <Controls class="row centred">
            <Button data-step={turn > 0 ? "back" : undefined} onClick={() => turnBy("L")}>
              {t("Turn L")}
            </Button>
            <Button
              class="primary"
              data-step={turn < TURNS.length - 1 ? "next" : undefined}
              onClick={() => turnBy("R")}
            >
              {t("Turn R")}
            </Button>
          </Controls>
        </div>
        <div class="column">
          {RING_NAMES.map((ring) => (
            <RingList ring={ring} turn={turn} shown={shown} />
          ))}
        </div>
      </div>
      <Verdict>
        {t(
          "With blue {turn, select, 0 {lined up} 1 {turned clockwise} 2 {turned half way} other {turned anticlockwise}}, there are {product} layouts.",
          { turn, product: counts[turn]!.join(" × ") },
        )}{" "}
        {rich("Over all four angles: {terms} = <b>{total}</b>.", {
          terms,
          total: sum(counts.map(([a, b]) => a! * b!)),
        })}
      </Verdict>
    </div>
  );
}
