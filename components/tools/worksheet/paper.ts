import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** A shadow root cannot style the page box, or hide the prose around it. */
function pageRules(paper: Paper): string {
  return `@media print {
    @page { size: ${paper}; margin: 36pt; }
    .prose > :not(oddswap-figure-worksheet) { display: none; }
    body, main, .prose > .figure { margin: 0 !important; padding: 0 !important; }
  }`;
}

/** Makes the page print as the sheets alone, and says whether it is printing now. */
export function usePaper(paper: Paper): { isPrinting: boolean; startPrinting(): void } {
  const [isPrinting, setPrinting] = useState(false);
  const [requests, setRequests] = useState(0);

  // Nothing is redrawn while a script is inside print(), so the drawing has to come first.
  useEffect(() => {
    if (requests > 0) print();
  }, [requests]);

  useLayoutEffect(() => {
    const style = document.createElement("style");
    style.textContent = pageRules(paper);
    document.head.append(style);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    return () => {
      style.remove();
      listening.abort();
    };
  }, [paper]);

  function startPrinting(): void {
    setPrinting(true);
    setRequests(requests + 1);
  }

  return { isPrinting, startPrinting };
}
