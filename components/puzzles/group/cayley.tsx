import type { VNode } from "preact";
import type { Member } from "#maths/group/cayley.ts";
import { range, sum } from "#maths/lists.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { cycleStyle } from "../cycles/colours.ts";
import css from "./cayley.css?inline";
import type { Spot } from "./layouts.tsx";

const [WIDTH, HEIGHT, DOT] = [380, 240, 8];
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];

function cycleFrom(members: readonly Member[], start: number, move: number): number[] {
  const cycle = [start];
  for (let at = members[start]!.next[move]!; at !== start; at = members[at]!.next[move]!) {
    cycle.push(at);
  }
  return cycle;
}

/** One ring, or two, if a single move goes round at least half of the group. */
function inRings(members: readonly Member[]): Spot[] | undefined {
  const { next } = members[0]!;
  const [outer] = next
    .map((_, move) => cycleFrom(members, 0, move))
    .sort((a, b) => b.length - a.length);
  if (2 * outer!.length < members.length) return undefined;
  const crossing = next.findIndex((to) => !outer!.includes(to));
  const spots: Spot[] = [];
  outer!.forEach((member, at) => {
    const angle = (2 * Math.PI * at) / outer!.length;
    const spot = (radius: number): Spot => [
      WIDTH / 2 + radius * Math.sin(angle),
      HEIGHT / 2 - radius * Math.cos(angle),
    ];
    spots[member] = spot(HEIGHT / 2 - 14);
    if (crossing >= 0) spots[members[member]!.next[crossing]!] = spot(HEIGHT / 4);
  });
  return spots;
}

/** A column for each depth, with each dot near its neighbours in the column before. */
function inColumns(members: readonly Member[]): Spot[] {
  const last = members.at(-1)!.word.length;
  const spots: Spot[] = [];
  for (const depth of range(last + 1)) {
    const pull = (index: number): number => {
      const ys = spots.flatMap(([, y], other) =>
        members[index]!.next.includes(other) || members[other]!.next.includes(index) ? [y] : [],
      );
      return sum(ys) / ys.length;
    };
    const column = range(members.length)
      .filter((index) => members[index]!.word.length === depth)
      .sort((a, b) => pull(a) - pull(b));
    column.forEach((index, row) => {
      spots[index] = [14 + ((WIDTH - 28) * depth) / last, (HEIGHT * (row + 0.5)) / column.length];
    });
  }
  return spots;
}

function Arrow({
  from,
  to,
  headed,
  bends,
}: {
  from: Spot;
  to: Spot;
  headed: boolean;
  bends: boolean;
}): VNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const end = Math.hypot(dx, dy) - DOT - 1;
  // Within a column, a straight line would run through other dots.
  const bow = bends && dx === 0 && end > 50 ? end / 4 : 0;
  return (
    <g transform={`translate(${from}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}>
      <path d={`M${DOT} 0Q${end / 2} ${bow} ${end} 0`} />
      {headed && <path class="cayley-head" d={`M${end} 0l-8 -4v8z`} />}
    </g>
  );
}

interface CayleyProps {
  readonly members: readonly Member[];
  readonly names: readonly string[];
  /** The index of the member to mark. */
  readonly here: number;
}

/** A dot for each position and an arrow for each move. A move that undoes itself has no head. */
export function CayleyGraph({ members, names, here }: CayleyProps): VNode {
  useStyles(css);
  const rings = inRings(members);
  const spots = rings ?? inColumns(members);
  const stroke = (move: number): Record<string, string> => ({
    ...cycleStyle(move),
    strokeDasharray: DASHES[move % DASHES.length]!,
  });
  return (
    <div class="cayley picture">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("A map of the positions, joined by moves. The list gives them all.")}
      >
        {names.map((name, move) => (
          <g key={name} style={stroke(move)}>
            {members.map(({ next }, from) => {
              const to = next[move]!;
              const headed = members[to]!.next[move] !== from;
              return (
                (headed || from < to) && (
                  <Arrow
                    key={from}
                    from={spots[from]!}
                    to={spots[to]!}
                    headed={headed}
                    bends={!rings}
                  />
                )
              );
            })}
          </g>
        ))}
        {spots.map(([x, y], index) => (
          <rect
            key={index}
            x={x - DOT}
            y={y - DOT}
            width={2 * DOT}
            height={2 * DOT}
            rx={index === 0 ? 1 : DOT}
          />
        ))}
        <circle
          r={DOT - 2}
          style={{ transform: `translate(${spots[here]![0]}px, ${spots[here]![1]}px)` }}
        />
      </svg>
      <p class="row centred">
        {names.map((name, move) => (
          <span key={name}>
            <svg viewBox="0 0 32 10" aria-hidden="true" style={stroke(move)}>
              <path d="M0 5h32" />
            </svg>{" "}
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}
