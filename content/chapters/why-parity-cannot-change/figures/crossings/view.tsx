import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { inverse } from "#maths/permutation/permutation.ts";
import { flipsOf, type Flip, type Switch } from "#maths/permutation/sorting.ts";
import { plural } from "#words/format.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, Trail } from "#puzzles/proof-figures/counts.tsx";
import {
  permutationOfRow,
  Row,
  RowControls,
  withSwitch,
  type SwitchedRow,
} from "#puzzles/proof-figures/row.tsx";
import { StringDiagram } from "#puzzles/diagrams/string-diagram.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

/** One colour for the two places switched, and another for those between them. */
function placeColours(made: Switch | undefined): [place: number, colour: number][] {
  if (!made) return [];
  const places = range(Math.abs(made[0] - made[1]) + 1, Math.min(...made));
  return places.map((place) => [place, made.includes(place) ? 0 : 1]);
}

export function CrossingsView({ value }: { value: SwitchedRow & { neighbours: boolean } }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { row, recent, switches, neighbours } = value;
  const [refusedAt, setRefusedAt] = useState<readonly number[]>();
  const latest = switches.at(-1);
  const flips = latest ? flipsOf(recent.at(-2)!, latest) : [];
  const colours = placeColours(latest);
  const crossings = countInversions(row);

  function make(made: Switch): void {
    if (neighbours && Math.abs(made[0] - made[1]) > 1) setRefusedAt(row);
    else set(withSwitch(value, made));
  }

  function comment(): string {
    if (refusedAt === row) return "For now, switch only tiles that stand side by side.";
    if (!latest) return `${plural(crossings, "pair")} of strings cross.`;
    const [a, b] = flips[0]!.pair;
    const change = crossings - countInversions(recent.at(-2)!);
    const news = `${change > 0 ? "added" : "removed"} ${plural(Math.abs(change), "crossing")}`;
    return `Switching ${a} and ${b} ${news}${crossings === 0 ? ", and the row is sorted" : ""}.`;
  }

  return (
    <Beside
      picture={
        <div class="strung">
          <Row
            value={value}
            colours={new Map(colours.map(([place, colour]) => [row[place]!, colour]))}
            onSwitch={make}
          />
          <StringDiagram
            points={range(row.length, 1)}
            layers={[inverse(permutationOfRow(row))]}
            top={row}
            crossings
            colours={new Map(colours.map(([place, colour]) => [place + 1, colour]))}
            label={`A string from each tile to its home, with ${plural(crossings, "crossing")}.`}
          />
          {latest && !neighbours && <Flips flips={flips} />}
        </div>
      }
    >
      <Counts counts={{ Crossings: crossings }} />
      <Trail label="So far" values={recent.map(countInversions)} />
      <Verdict open>{comment()}</Verdict>
      <RowControls value={value} />
    </Beside>
  );
}

/** The switched pair has a line to itself, and each tile between them a line of two. */
function Flips({ flips }: { flips: readonly Flip[] }): VNode {
  return (
    <ul class="flips" aria-label="Pairs of strings that crossed or uncrossed">
      {flips.map(({ pair, made }) => (
        <li key={String(pair)}>
          <b>{made ? "+1" : "−1"}</b> for {pair.join(" and ")}
        </li>
      ))}
    </ul>
  );
}
