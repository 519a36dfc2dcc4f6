import type { JSX } from "preact";
import { parityOf, type Cycle } from "#maths/permutation/permutation.ts";
import type { Step } from "#maths/sliding/argument.ts";
import { isLine } from "#maths/sliding/parity.ts";
import { sitsWhere } from "#puzzles/sliding/spoken.ts";
import { Reason } from "#puzzles/sliding/tally.tsx";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import type { Question } from "./read.ts";

interface NarrationProps {
  readonly question: Question;
  readonly cycles: readonly Cycle[];
  readonly step: Step;
}

/** What a teacher would say at one step of the argument. */
export function Narration({ question, cycles, step }: NarrationProps): JSX.Element | string {
  const { board, analysis } = question;
  const { switches, blankDistance } = analysis;
  switch (step.kind) {
    case "start":
      if (isLine(board))
        return t("Can it be solved? The tiles are in a single line, which has a rule of its own.");
      return cycles.length === 0
        ? t("Can it be solved? Every tile is at home, so there are no brackets to write.")
        : t("Can it be solved? Find a tile that is not at home, and ask whose place it has taken.");
    case "follow":
    case "close": {
      const cycle = cycles[step.cycle]!;
      const owner = cycle[(step.place + 1) % cycle.length]!;
      const tile = cycle[step.place]!;
      const link = { fact: sitsWhere(tile, owner), tile, owner };
      if (step.kind === "close")
        return t("{fact}. That is where we began, so close the bracket.", link);
      if (step.place > 0) return t("{fact}, so write {owner} next.", link);
      return step.cycle > 0
        ? t("{fact}. Open another bracket with {tile} and {owner}.", link)
        : t("{fact}. Open a bracket with {tile} and {owner}.", link);
    }
    case "count": {
      const { length } = cycles[step.cycle]!;
      return t(
        "The bracket holds {length, plural, one {# number} other {# numbers}}, so it costs {length} − 1 = {cost, plural, one {# switch} other {# switches}}.",
        { length, cost: length - 1 },
      );
    }
    case "add":
      return rich(
        "No stray tiles are left. That makes {switches, plural, one {# switch} other {# switches}} in all, {parity, select, even {an <even>even</even>} other {an <odd>odd</odd>}} number.",
        { switches, parity: parityOf(switches) },
      );
    case "colour":
      return rich(
        "Now look under the blank. It is {blankDistance, plural, one {# step} other {# steps}} from home, on {parity, select, even {an <even>even</even>} other {an <odd>odd</odd>}} cell.",
        { blankDistance, parity: parityOf(blankDistance) },
      );
    case "order":
      return t(
        "Sliding along a line never changes the order of the tiles. Leave out the blank, and compare.",
      );
    case "verdict":
      return <Reason board={board} analysis={analysis} />;
  }
}
