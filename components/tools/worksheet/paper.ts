import { useLayoutEffect } from "preact/hooks";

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

/** Makes the page print as the sheets alone. */
export function usePaper(paper: Paper): void {
  useLayoutEffect(() => {
    const style = document.createElement("style");
    style.textContent = pageRules(paper);
    document.head.append(style);
    return () => style.remove();
  }, [paper]);
}
