import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { everyCycle, splitOrJoin } from "#maths/permutation/split-or-join.ts";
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
import { cycleColours } from "#puzzles/cycles/colours.ts";
import { ArrowDiagram } from "#puzzles/diagrams/arrow-diagram.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

const cyclesIn = (row: readonly number[]): Cycle[] => everyCycle(permutationOfRow(row));

function comment({ row, recent, switches }: SwitchedRow): string {
  const latest = switches.at(-1);
  if (!latest) return t("The cycles are {cycles}.", { cycles: writeCycles(cyclesIn(row)) });
  const [a, b] = [row[latest[1]]!, row[latest[0]]!];
  const before = recent.at(-2)!;
  const touched = (tiles: readonly number[]): string[] =>
    cyclesIn(tiles)
      .filter((cycle) => cycle.includes(a) || cycle.includes(b))
      .map((cycle) => writeCycles([cycle]).replaceAll(" ", "\u00a0"));
  const values = { a, b, was: touched(before), now: touched(row) };
  return splitOrJoin(permutationOfRow(before), a, b) === "split"
    ? t("{a} and {b} shared a cycle. The switch split {was} into {now}.", values)
    : t("{a} and {b} were in different cycles. The switch joined {was} into {now}.", values);
}

export function SplitOrJoinView({ value }: { value: SwitchedRow }): VNode {
  const { set, answerHidden } = useWidget();
  const { row } = value;
  // Remembering the row lets go of the tile when a switch is made in some other way.
  const [tapped, setTapped] = useState<{ tile: number; row: readonly number[] }>();
  const first = tapped?.row === row ? tapped.tile : undefined;
  const all = cyclesIn(row);
  const moving = all.filter((cycle) => cycle.length > 1);
  const fixed = all.filter((cycle) => cycle.length === 1).flat();
  const lit = first === undefined ? [] : [first];

  function tap(tile: number): void {
    setTapped(first === undefined ? { tile, row } : undefined);
    if (first !== undefined && first !== tile) {
      set(withSwitch(value, [row.indexOf(first), row.indexOf(tile)]));
    }
  }

  return (
    <div class="column">
      <div class="picture row centred">
        <Row value={value} homes colours={cycleColours(moving)} lit={lit} />
      </div>
      <RowControls value={value} />
      <Beside
        picture={
          <div class="row centred" style={{ width: "17em", maxWidth: "100%", minHeight: "11em" }}>
            <ArrowDiagram cycles={moving} fixed={fixed} lit={lit} onPoint={tap} />
          </div>
        }
      >
        {!answerHidden && <RowSteps value={value} />}
        <Answer>
          <Counts counts={[[t("Cycles"), all.length]]} />
          <Trail label={t("So far")} values={value.recent.map((past) => cyclesIn(past).length)} />
        </Answer>
        <Verdict>{comment(value)}</Verdict>
      </Beside>
    </div>
  );
}
