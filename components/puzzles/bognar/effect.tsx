import type { VNode } from "preact";
import { effectOf } from "#maths/bognar/gravity-method.ts";
import { PLACES } from "#maths/bognar/position.ts";
import { countSwitches, parityOf } from "#maths/permutation/permutation.ts";
import { useStyles } from "#runtime/styles.ts";
import { rich } from "#ui/rich.tsx";
import { Brackets } from "../cycles/brackets.tsx";
import { cycleColours, cycleStyle } from "../cycles/colours.ts";
import { Arrow } from "./arrow.tsx";
import type { Point } from "./camera.ts";
import css from "./effect.css?inline";

/** The places stand in a circle, so that no arrow passes through a third. */
function spotOf(place: number): Point {
  const angle = ((place - 2) * Math.PI) / 4;
  return [Math.round(122 * Math.sin(angle)), Math.round(-122 * Math.cos(angle))];
}

/** What a sequence does to the places, as arrows and as cycles. */
export function Effect({ moves, large }: { moves: string; large?: boolean }): VNode {
  useStyles(css);
  const cycles = effectOf(moves);
  const colours = cycleColours(cycles);
  const switches = countSwitches(cycles);
  return (
    <div class="bognar-effect" data-large={large}>
      <svg viewBox="-150 -150 300 300" aria-hidden="true">
        {cycles.map((cycle, index) => (
          <g class="bognar-cycle" style={cycleStyle(index)}>
            {cycle.map((place, at) => (
              <Arrow
                from={spotOf(place)}
                to={spotOf(cycle[(at + 1) % cycle.length]!)}
                clear={31}
                bend={cycle.length === 2 ? 22 : 0}
              />
            ))}
          </g>
        ))}
        {PLACES.map((place) => (
          <g
            class="bognar-spot"
            transform={`translate(${spotOf(place).join(" ")})`}
            style={cycleStyle(colours.get(place))}
          >
            <circle r="24" />
            <text y="11">{place}</text>
          </g>
        ))}
      </svg>
      <div>
        <Brackets cycles={cycles} />
        <p class="note">
          {rich(
            "{switches, plural, one {# switch} other {# switches}}: {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}",
            { switches, parity: parityOf(switches) },
          )}
        </p>
      </div>
    </div>
  );
}
