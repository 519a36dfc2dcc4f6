import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Icon } from "#ui/icon.tsx";
import { Loading } from "#ui/loading.tsx";
import { useWidget } from "#runtime/context.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import type { DepthSource } from "./source.ts";

interface PickProps {
  source: DepthSource;
  counts: readonly number[];
  depth: number;
  nth: number;
  /** Set when the reader picks a depth, as against a link that opens with one. */
  wasPicked: { current: boolean };
}

/** One of the positions that the picked bar counts, with ways to the others. */
export function Sample({ source, counts, depth, nth, wasPicked }: PickProps): VNode {
  const { noun, measure, input } = source;
  const { module: drawing, retry } = useLazy(source.loadSample);
  const { set, controlsHidden } = useWidget();
  const count = counts[depth]!;
  const index = Math.min(nth, count) - 1;
  const turn = (by: number): void => set({ nth: ((index + by + count) % count) + 1 });
  const go = (to: number): void => set({ depth: to, nth: undefined });

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!wasPicked.current || !(drawing || retry)) return;
    wasPicked.current = false;
    box.current!.querySelector(".picture, .fault")?.scrollIntoView({ block: "nearest" });
  });

  function close(event: MouseEvent): void {
    // The button is about to go, and the focus would go with it.
    const widget = (event.currentTarget as Element).closest(".depths")!;
    widget.querySelector<HTMLElement>(".depths-picture [tabindex]")?.focus();
    set({ depth: undefined, nth: undefined });
  }

  return (
    <div
      ref={box}
      class="depths-sample"
      role="group"
      aria-label={t("{noun, select, board {A board} other {A position}} of the picked depth", {
        noun,
      })}
    >
      <div class="depths-sample-head">
        <p aria-live="polite">
          {rich(
            "<b>{measure, select, make {{depth, plural, one {# move} other {# moves}} to make} reach {{depth, plural, one {# move} other {# moves}} to reach} turns {{depth, plural, one {# turn} other {# turns}} to solve} other {{depth, plural, one {# move} other {# moves}} to solve}}:</b> {noun, select, board {board} other {position}} {nth, number} of {count, number}",
            { depth, measure, noun, nth: index + 1, count },
          )}
        </p>
        {!controlsHidden && (
          <button type="button" class="quiet controls" aria-label={t("Close")} onClick={close}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {drawing ? (
        <drawing.default input={input} depth={depth} index={index}>
          <Controls>
            <Button
              icon="back"
              label={t("{noun, select, board {Previous board} other {Previous position}}", {
                noun,
              })}
              disabled={count === 1}
              onClick={() => turn(-1)}
            />
            <Button icon="next" disabled={count === 1} onClick={() => turn(1)}>
              {t("{noun, select, board {Next board} other {Next position}}", { noun })}
            </Button>
          </Controls>
          <Controls>
            <Button icon="minus" disabled={depth === 0} onClick={() => go(depth - 1)}>
              {t("Nearer")}
            </Button>
            <Button
              icon="plus"
              disabled={depth === counts.length - 1}
              onClick={() => go(depth + 1)}
            >
              {t("Farther")}
            </Button>
          </Controls>
        </drawing.default>
      ) : (
        <Loading retry={retry} />
      )}
    </div>
  );
}
