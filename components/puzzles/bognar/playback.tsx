import type { VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import { Stepper } from "#ui/stepper.tsx";
import { PACE_MS, Tape } from "./tape.tsx";

/** Steps through a fixed sequence, by setting the attribute `step`. */
export function Playback({ moves, step }: { moves: string; step: number }): VNode {
  const { set } = useWidget();
  return (
    <>
      <Tape moves={moves} played={step} />
      <Stepper
        step={step}
        last={moves.length}
        unit="Move"
        pace={PACE_MS}
        onStep={(to) => set({ step: to })}
      />
    </>
  );
}
