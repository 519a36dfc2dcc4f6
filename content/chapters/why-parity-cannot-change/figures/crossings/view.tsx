import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { inverse } from "#maths/permutation/permutation.ts";
import { flipsOf, type Flip, type Switch } from "#maths/permutation/sorting.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, Trail } from "#puzzles/proof-figures/counts.tsx";
import {
  permutationOfRow,
  Row,
  RowControls,
  RowSteps,
  withSwitch,
  type SwitchedRow,
} from "#puzzles/proof-figures/row.tsx";
import { StringDiagram } from "#puzzles/diagrams/string-diagram.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

/** One colour for the two places switched, and another for those between them. */
function placeColours(made: Switch | undefined): [place: number, colour: number][] {
  if (!made) return [];
  const places = range(Math.abs(made[0] - made[1]) + 1, Math.min(...made));
  return places.map((place) => [place, made.includes(place) ? 0 : 1]);
}

export function CrossingsView({ value }: { value: SwitchedRow & { neighbours: boolean } }): VNode {
  useStyles(css);
  const { set, answerHidden } = useWidget();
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
    if (refusedAt === row) return t("For now, switch only tiles that stand side by side.");
    if (!latest)
      return t(
        "{crossings, plural, one {# pair of strings crosses} other {# pairs of strings cross}}.",
        { crossings },
      );
    const [a, b] = flips[0]!.pair;
    const change = crossings - countInversions(recent.at(-2)!);
    const values = { a, b, count: Math.abs(change), sorted: crossings === 0 };
    return change > 0
      ? t(
          "Switching {a} and {b} added {count, plural, one {# crossing} other {# crossings}}.",
          values,
        )
      : t(
          "Switching {a} and {b} removed {count, plural, one {# crossing} other {# crossings}}{sorted, select, true {, and the row is sorted} other {}}.",
          values,
        );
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
            label={
              answerHidden
                ? t("A string from each tile to its home.")
                : t(
                    "A string from each tile to its home, with {crossings, plural, one {# crossing} other {# crossings}}.",
                    { crossings },
                  )
            }
          />
        </div>
      }
    >
      <RowControls value={value} />
      {!answerHidden && <RowSteps value={value} neighbours={neighbours} />}
      <Answer>
        <Counts counts={[[t("Crossings"), crossings]]} />
        <Trail label={t("So far")} values={recent.map(countInversions)} />
      </Answer>
      <Verdict open={refusedAt === row && "always"}>{comment()}</Verdict>
      <Answer>{latest && !neighbours && <Flips flips={flips} />}</Answer>
    </Beside>
  );
}

/** The switched pair has a line to itself, and each tile between them a line of two. */
function Flips({ flips }: { flips: readonly Flip[] }): VNode {
  return (
    <ul class="flips" aria-label={t("Pairs of strings that crossed or uncrossed")}>
      {flips.map(({ pair, made }) => (
        <li key={String(pair)}>
          {rich("<b>{change}</b> for {pair}", { change: made ? "+1" : "−1", pair })}
        </li>
      ))}
    </ul>
  );
}
