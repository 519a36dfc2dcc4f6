import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Gives a way to focus the first of some selectors that matches, once the next change is drawn. */
export function useLead(root: RefObject<HTMLElement>): (...selectors: string[]) => void {
  const [wanted, setWanted] = useState<string[]>([]);
  useLayoutEffect(() => {
    const target = wanted.map((own) => root.current!.querySelector<HTMLElement>(own)).find(Boolean);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  return (...selectors) => setWanted(selectors);
}
