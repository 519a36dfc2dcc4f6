import type { VNode } from "preact";
import { cheapestTrips, movesFor, type Trip } from "#maths/jushbox/bound.ts";
import { type Box, type Colour, COLOURS, COLUMNS, columnOf, rowOf } from "#maths/jushbox/box.ts";
import { useStyles } from "#runtime/styles.ts";
import { say, t } from "#words/message.ts";
import { colourName } from "#readers/jushbox/rules.ts";
import css from "./trips.css?inline";

const GAP = 60;
const DOT = 13;

const x = (stack: number): number => (columnOf(stack) + 0.5) * GAP;
const y = (stack: number): number => (rowOf(stack) + 0.5) * GAP;

/** A map for each colour, with an arrow from each unsettled piece to the place that it is given. */
export function TripsPicture({ box, goal }: { box: Box; goal: Box }): VNode {
  useStyles(css);
  const trips = cheapestTrips(box, goal);
  return (
    <div class="jb-trips">
      {COLOURS.map((colour) => (
        <ColourMap
          key={colour}
          {...{ colour, box }}
          trips={trips.filter((trip) => trip.colour === colour)}
        />
      ))}
    </div>
  );
}

function ColourMap({ colour, box, trips }: { colour: Colour; box: Box; trips: Trip[] }): VNode {
  const spoken = trips.map(({ pieces, from, to }) =>
    t("{pieces} from stack {from} to stack {to}", { pieces, from: from + 1, to: to + 1 }),
  );
  return (
    <div data-colour={colour}>
      <svg
        viewBox={`0 0 ${COLUMNS * GAP} ${(box.length / COLUMNS) * GAP}`}
        role="img"
        aria-label={t(
          "Trips of {colour, select, Y {yellow} R {red} other {blue}} pieces: {count, plural, =0 {none} other {{trips}}}.",
          { colour, count: trips.length, trips: spoken },
        )}
      >
        {box.map((_, stack) => (
          <circle key={stack} class="jb-dot" cx={x(stack)} cy={y(stack)} r={DOT - 3} />
        ))}
        {trips.map((trip) => (
          <Arrow key={`${trip.from} ${trip.to}`} trip={trip} />
        ))}
      </svg>
      <p>
        <span class="label">{say(colourName(colour))}</span>{" "}
        <b>{t("{count, plural, one {# move} other {# moves}}", { count: movesFor(trips) })}</b>
      </p>
    </div>
  );
}

/** Drawn along the x axis and turned into place. It bows, so that opposite trips do not overlap. */
function Arrow({ trip: { from, to, pieces } }: { trip: Trip }): VNode {
  const [across, down] = [x(to) - x(from), y(to) - y(from)];
  const length = Math.hypot(across, down);
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const bow = length > 1.5 * GAP ? -20 : -10;
  const end = length - DOT + 3;
  const path =
    from === to
      ? "M-8 -6C-26 -30 26 -30 8 -6m8 -3l-8 3l0 -9"
      : `M${DOT - 3} -5Q${length / 2} ${2 * bow + 5} ${end} -5m-5 -7l5 7l-8.5 2`;
  return (
    <g transform={`translate(${x(from)} ${y(from)}) rotate(${angle})`}>
      <path d={path} />
      <g transform={`translate(${length * 0.46} ${from === to ? -22 : bow}) rotate(${-angle})`}>
        <circle r={8.5} />
        <text y={4.6}>{pieces}</text>
      </g>
    </g>
  );
}
