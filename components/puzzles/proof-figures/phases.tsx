import type { ComponentChildren, VNode } from "preact";
import { reverseMoves } from "#maths/sliding/board.ts";
import { useStyles } from "#runtime/styles.ts";
import { msg, say } from "#words/message.ts";
import css from "./proof-figures.css?inline";

const NAMES = [msg("Set up"), msg("Turn // noun"), msg("Undo // noun")];

interface PhaseListProps {
  /** What to write beside each name. */
  phases: readonly ComponentChildren[];
  /** The index of the one under way, or −1. */
  current: number;
}

/** The three parts of a conjugate. */
export function PhaseList({ phases, current }: PhaseListProps): VNode {
  useStyles(css);
  return (
    <dl class="phases">
      {NAMES.map((name, index) => (
        <div key={index} data-current={index === current || undefined}>
          <dt class="label">{say(name)}</dt>
          <dd>{phases[index]}</dd>
        </div>
      ))}
    </dl>
  );
}

interface PhasesProps {
  setUp: string;
  turn: string;
  /** How many of all the moves have been made. */
  made: number;
}

/** The moves of a conjugate, with those that are still to come written faintly. */
export function Phases({ setUp, turn, made }: PhasesProps): VNode {
  const phases = [
    { moves: setUp, done: made },
    { moves: turn, done: Math.max(0, made - setUp.length) },
    { moves: reverseMoves(setUp), done: Math.max(0, made - setUp.length - turn.length) },
  ];
  return (
    <PhaseList
      current={phases.findIndex(({ moves, done }) => done > 0 && done <= moves.length)}
      phases={phases.map(({ moves, done }) => (
        <span class="letters">
          <b>{moves.slice(0, done)}</b>
          {moves ? moves.slice(done) : "–"}
        </span>
      ))}
    />
  );
}
