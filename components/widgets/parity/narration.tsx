import type { JSX } from "preact";
import { parityOf, type Cycle } from "#maths/permutation/permutation.ts";
import type { Step } from "#maths/sliding/argument.ts";
import { isLine } from "#maths/sliding/parity.ts";
import { plural } from "#words/format.ts";
import { sitsWhere } from "#puzzles/sliding/spoken.ts";
import { Reason } from "#puzzles/sliding/tally.tsx";
import type { Question } from "./read.ts";

interface NarrationProps {
  readonly question: Question;
  readonly cycles: readonly Cycle[];
  readonly step: Step;
}

function inColour(count: number): JSX.Element {
  return <span class={parityOf(count)}>{parityOf(count)}</span>;
}

/** What a teacher would say at one step of the argument. */
export function Narration({ question, cycles, step }: NarrationProps): JSX.Element | string {
  const { board, analysis } = question;
  const { switches, blankDistance } = analysis;
  switch (step.kind) {
    case "start":
      if (isLine(board))
        return "Can it be solved? The tiles are in a single line, which has a rule of its own.";
      return cycles.length === 0
        ? "Can it be solved? Every tile is at home, so there are no brackets to write."
        : "Can it be solved? Find a tile that is not at home, and ask whose place it has taken.";
    case "follow":
    case "close": {
      const cycle = cycles[step.cycle]!;
      const owner = cycle[(step.place + 1) % cycle.length]!;
      const fact = sitsWhere(cycle[step.place]!, owner);
      if (step.kind === "close") return `${fact}. That is where we began, so close the bracket.`;
      if (step.place > 0) return `${fact}, so write ${owner} next.`;
      return `${fact}. Open ${step.cycle > 0 ? "another" : "a"} bracket with ${cycle[0]} and ${owner}.`;
    }
    case "count": {
      const { length } = cycles[step.cycle]!;
      return `The bracket holds ${length} numbers, so it costs ${length} − 1 = ${plural(length - 1, "switch", "switches")}.`;
    }
    case "add":
      return (
        <>
          No stray tiles are left. That makes {plural(switches, "switch", "switches")} in all, an{" "}
          {inColour(switches)} number.
        </>
      );
    case "colour":
      return (
        <>
          Now look under the blank. It is {plural(blankDistance, "step")} from home, on an{" "}
          {inColour(blankDistance)} cell.
        </>
      );
    case "order":
      return "Sliding along a line never changes the order of the tiles. Leave out the blank, and compare.";
    case "verdict":
      return <Reason board={board} analysis={analysis} />;
  }
}
