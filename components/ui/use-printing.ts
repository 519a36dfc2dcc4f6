import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** For a view that draws more for the printer than for the screen. */
export function usePrinting(): { isPrinting: boolean; startPrinting(): void } {
  const [isPrinting, setPrinting] = useState(false);
  const [requests, setRequests] = useState(0);

  // Nothing is redrawn while a script is inside print(), so the drawing has to come first.
  useEffect(() => {
    if (requests > 0) print();
  }, [requests]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);

  function startPrinting(): void {
    setPrinting(true);
    setRequests(requests + 1);
  }

  return { isPrinting, startPrinting };
}
