import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isReachable, layoutKey, layoutsAt, ringLayouts } from "#maths/bognar/layouts.ts";
import type { Layout } from "#maths/bognar/layouts.ts";
import { describeLayout, LayoutGlyph } from "#puzzles/bognar/layout-glyph.tsx";
import { t } from "#words/message.ts";
import { Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface SheetProps {
  turn: number;
  picked: Layout;
  onPick(layout: Layout): void;
}

/** The layouts of one turn: a row for each corner layout and a column for each edge layout. */
export function Sheet({ turn, picked, onPick }: SheetProps): VNode {
  const { answerHidden } = useWidget();
  const cells = useMemo(
    () =>
      layoutsAt(turn).map((layout) => ({
        layout,
        reachable: isReachable(layout),
        glyph: <LayoutGlyph layout={layout} />,
      })),
    [turn],
  );
  const columns = ringLayouts("edges", turn).length;
  const current = cells.findIndex(({ layout }) => layoutKey(layout) === layoutKey(picked));

  /** Arrow keys move about the sheet, so that it is a single tab stop. */
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
    const index = buttons.indexOf(event.target as HTMLButtonElement) + by;
    if (!cells[index]) return;
    buttons[index]!.focus();
    onPick(cells[index].layout);
  }

  return (
    <div class="gallery-sheet" data-current={current >= 0 || undefined}>
      <p class="note">
        <b>
          {t(
            "{turn, select, 0 {Blue lined up} 1 {Blue turned clockwise} 2 {Blue turned half way} other {Blue turned anticlockwise}}",
            { turn },
          )}
        </b>{" "}
        <Answer>
          {t("{reached} of {count}", {
            reached: cells.filter(({ reachable }) => reachable).length,
            count: cells.length,
          })}
        </Answer>
      </p>
      <div
        role="toolbar"
        aria-label={t(
          "Layouts with blue {turn, select, 0 {lined up} 1 {turned clockwise} 2 {turned half way} other {turned anticlockwise}}",
          { turn },
        )}
        data-columns={columns}
        onKeyDown={onKeyDown}
      >
        {cells.map(({ layout, reachable, glyph }, index) => (
          <button
            type="button"
            data-reachable={(reachable && !answerHidden) || undefined}
            aria-label={
              answerHidden
                ? describeLayout({ layout })
                : t("{layout}. {reachable, select, true {Reachable} other {Out of reach}}.", {
                    layout: describeLayout({ layout }),
                    reachable,
                  })
            }
            aria-pressed={index === current}
            tabIndex={index === Math.max(0, current) ? 0 : -1}
            onClick={() => onPick(layout)}
          >
            {glyph}
          </button>
        ))}
      </div>
    </div>
  );
}
