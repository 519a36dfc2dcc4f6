import type { VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Afterwards, TYPING } from "#ui/afterwards.tsx";
import { HANDLING } from "./picture.tsx";

const load = (): Promise<typeof import("./found-rivals.tsx")> => import("./found-rivals.tsx");

/** Offers the other likely readings of a sliding puzzle's attributes. */
export function BoardRivals(): VNode | null {
  const { state, locked, controlsHidden, stage } = useWidget();
  // Cycles have a rival only when they could be a tuple.
  const isTyped = state.cycles?.trim()
    ? state.cycles.includes(",")
    : Boolean(state.board || state.moves);
  const wanted = isTyped && !locked && !controlsHidden && !stage.still;
  const { module } = useLazy(load, wanted);
  return wanted && module ? (
    <Afterwards during={`${TYPING}, ${HANDLING}`}>
      <module.FoundRivals />
    </Afterwards>
  ) : null;
}
