import type { ComponentChildren, VNode } from "preact";
import { formatNumber, plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Icon } from "#ui/icon.tsx";
import { Loading } from "#ui/loading.tsx";
import { useWidget } from "#runtime/context.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import type { Puzzle } from "../puzzles.ts";

export interface SampleProps {
  depth: number;
  /** Which of the depth's positions, from 0. */
  index: number;
  /** The words and buttons that go beside every puzzle's drawing. */
  children: ComponentChildren;
}

const loadBognar = (): Promise<typeof import("./bognar.tsx")> => import("./bognar.tsx");
const loadRow = (): Promise<typeof import("./row.tsx")> => import("./row.tsx");
const loadSliding = (): Promise<typeof import("./sliding.tsx")> => import("./sliding.tsx");

function Drawing({ puzzle: { subject }, ...props }: SampleProps & { puzzle: Puzzle }): VNode {
  const bognar = useLazy(loadBognar, subject.kind === "bognar");
  const row = useLazy(loadRow, subject.kind === "row");
  const sliding = useLazy(loadSliding, subject.kind === "sliding");
  if (subject.kind === "bognar" && bognar.module) {
    return <bognar.module.BognarSample table={subject.table} {...props} />;
  }
  if (subject.kind === "row" && row.module) return <row.module.RowSample {...props} />;
  if (subject.kind === "sliding" && sliding.module) {
    return <sliding.module.SlidingSample goal={subject.goal} {...props} />;
  }
  return <Loading retry={{ bognar, row, sliding }[subject.kind].retry} />;
}

interface PickProps {
  puzzle: Puzzle;
  counts: readonly number[];
  depth: number;
  nth: number;
}

/** One of the positions that the picked bar counts, with ways to the others. */
export function Sample({ puzzle, counts, depth, nth }: PickProps): VNode {
  const { set, controlsHidden } = useWidget();
  const count = counts[depth]!;
  const index = Math.min(nth, count) - 1;
  const turn = (by: number): void => set({ nth: ((index + by + count) % count) + 1 });
  const go = (to: number): void => set({ depth: to, nth: undefined });

  function close(event: MouseEvent): void {
    // The button is about to go, and the focus would go with it.
    const widget = (event.currentTarget as Element).closest(".depths")!;
    widget.querySelector<HTMLElement>(".depths-picture [tabindex]")?.focus();
    set({ depth: undefined, nth: undefined });
  }

  return (
    <div class="depths-sample" role="group" aria-label={`A ${puzzle.noun} of the picked depth`}>
      <div class="depths-sample-head">
        <p aria-live="polite">
          <b>
            {plural(depth, "move")} {puzzle.measure}:
          </b>{" "}
          {puzzle.noun} {formatNumber(index + 1)} of {formatNumber(count)}
        </p>
        {!controlsHidden && (
          <button type="button" class="quiet controls" aria-label="Close" onClick={close}>
            <Icon name="close" />
          </button>
        )}
      </div>
      <Drawing puzzle={puzzle} depth={depth} index={index}>
        <Controls>
          <Button
            icon="back"
            label={`Previous ${puzzle.noun}`}
            disabled={count === 1}
            onClick={() => turn(-1)}
          />
          <Button icon="next" disabled={count === 1} onClick={() => turn(1)}>
            Next {puzzle.noun}
          </Button>
        </Controls>
        <Controls>
          <Button icon="minus" disabled={depth === 0} onClick={() => go(depth - 1)}>
            Nearer
          </Button>
          <Button icon="plus" disabled={depth === counts.length - 1} onClick={() => go(depth + 1)}>
            Farther
          </Button>
        </Controls>
      </Drawing>
    </div>
  );
}
