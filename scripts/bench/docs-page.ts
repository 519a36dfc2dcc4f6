import { UsageError } from "../../src/cli/usage-error.ts";

export const DOCS_PAGE = "docs/performance.md";

const [START, END] = ["<!-- figures -->", "<!-- end of figures -->"];

/** The page with everything between its two markers replaced. */
export function withFigures(page: string, figures: string): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new UsageError(`The page needs ${START}, then ${END}.`);
  return `${page.slice(0, start)}${START}\n\n${figures}\n\n${page.slice(end)}`;
}
