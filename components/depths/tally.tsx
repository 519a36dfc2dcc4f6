import type { ComponentChildren, VNode } from "preact";
import { rich } from "#ui/rich.tsx";
import type { Series } from "./series.ts";

interface TallyProps {
  all: readonly Series[];
  /** Whether a histogram shows the published table too. */
  outlines: boolean;
}

/** How the check against the published table stands. */
export function Tally({ all, outlines }: TallyProps): VNode | null {
  const source = all[0]!.subject.published?.source;
  if (!source) return null;
  const verdicts = all.flatMap(({ checks }) => checks.map(({ verdict }) => verdict));
  const agree = verdicts.filter((verdict) => verdict === "agrees").length;
  const differ = verdicts.filter((verdict) => verdict === "differs").length;
  const allAgree = differ === 0 && all.every(({ complete }) => complete);
  const tone = differ > 0 ? "bad" : allAgree ? "good" : undefined;
  const values = {
    agree,
    differ,
    entries: verdicts.length,
    outlines,
    source,
    tally: (words: ComponentChildren) => <span class={tone}>{words}</span>,
  };
  return (
    <p class="note depths-tally">
      {allAgree
        ? rich(
            "<tally>{agree, plural, one {The # entry agrees} other {All # entries agree}}</tally> with the published table{outlines, select, true {, drawn in outline} other {}} ({source}).",
            values,
          )
        : rich(
            "<tally>{agree} of {entries, plural, one {# entry so far agrees} other {# entries so far agree}}{differ, plural, =0 {} one { and # does not} other { and # do not}}</tally> with the published table{outlines, select, true {, drawn in outline} other {}} ({source}).",
            values,
          )}
    </p>
  );
}
