import { useRef, useState } from "preact/hooks";
import type { Host } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";

const MOST_KEPT = 20;

export interface SecondThoughts {
  /** Notes that the reader has done something that would be worth bringing back. */
  touch(): void;
  /** Call it just before the state is thrown away. */
  keep(): void;
  /** Present while something that was thrown away can be brought back. */
  readonly bringBack?: () => void;
}

/** What Reset and the examples threw away, the latest first. */
export function useSecondThoughts({ state, reset, restore }: Host): SecondThoughts {
  const [kept, setKept] = useState<readonly State[]>([]);
  const isWork = useRef(false);

  function bringBack(): void {
    // Work done since goes to the back of the queue, so that this button destroys nothing either.
    setKept([...kept.slice(1), ...(isWork.current ? [state] : [])]);
    isWork.current = true;
    restore(kept[0]);
  }

  return {
    touch: () => void (isWork.current = true),
    keep() {
      if (reset) setKept([state, ...kept].slice(0, MOST_KEPT));
      isWork.current = false;
    },
    bringBack: kept.length > 0 ? bringBack : undefined,
  };
}
