import type { VNode } from "preact";
import { stickersOf, type Face } from "#maths/group/cube.ts";
import { linkedRings, type Puzzle } from "#maths/group/families.ts";
import { range } from "#maths/lists.ts";
import { cycleStyle } from "../cycles/colours.ts";

export type Spot = readonly [x: number, y: number];

/** How a puzzle is drawn. Lengths are in counters, about any origin. */
export interface Layout {
  readonly places: readonly Spot[];
  /** Left, top, right and bottom. */
  readonly bounds: readonly [number, number, number, number];
  readonly backdrop?: VNode;
  /** A counter's width, height and corner radius. It is a disc unless this says otherwise. */
  shape?(counter: number): readonly [number, number, number];
  /** A counter's colour: a cycle's index or a face of the cube. */
  tint?(counter: number): number | Face;
}

function around(spots: readonly Spot[], margin: number): Layout["bounds"] {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [low, high] = [Math.min, Math.max];
  return [low(...xs) - margin, low(...ys) - margin, high(...xs) + margin, high(...ys) + margin];
}

/** `turns` is measured clockwise from the top. */
function onCircle(centre: number, radius: number, turns: number): Spot {
  const angle = 2 * Math.PI * turns;
  return [centre + radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Rows of counters, each place with its number beneath. */
function counters(count: number, first: number, most: number, height: number = 1): Layout {
  const width = Math.ceil(count / Math.ceil(count / most));
  const places = range(count).map((at): Spot => [
    1.1 * (at % width),
    (height + 0.6) * Math.floor(at / width),
  ]);
  const [left, top, right, bottom] = around(places, 0.6);
  const numbers = places.map(([x, y], at) => (
    <text
      key={at}
      class="group-place"
      transform={`translate(${x} ${y + height / 2 + 0.2}) scale(0.02)`}
    >
      {at + first}
    </text>
  ));
  return {
    places,
    bounds: [left, top - height / 2 + 0.5, right, bottom + height / 2 - 0.2],
    backdrop: <>{numbers}</>,
  };
}

function polygon(size: number): Layout {
  const radius = Math.max(1.7, 0.19 * size);
  const places = range(size).map((corner) => onCircle(0, radius, corner / size));
  const backdrop = (
    <>
      <polygon class="group-plate" points={places.join(" ")} />
      <path class="group-mirror" d={`M0 ${-radius - 0.7}V${radius + 0.7}`} />
    </>
  );
  return { places, bounds: around([...places, [0, radius]], 0.7), backdrop };
}

function rings(size: number): Layout {
  const { left, right, gap } = linkedRings(size);
  const radius = Math.max(1.7, 0.24 * size);
  // The angle, in turns, from the line of centres to each crossing.
  const half = 0.15;
  const centre = radius * Math.cos(2 * Math.PI * half);
  const inside = (at: number): number => (2 * half * at) / gap;
  const outside = (at: number): number => ((1 - 2 * half) * at) / (size - gap);
  const places: Spot[] = [];
  left.forEach((place, at) => {
    const turns = at <= gap ? inside(at) : 1 - outside(size - at);
    places[place] = onCircle(-centre, radius, 0.25 - half + turns);
  });
  right.forEach((place, at) => {
    const turns = at <= size - gap ? outside(at) : 1 - inside(size - at);
    places[place] = onCircle(centre, radius, half - 0.25 + turns);
  });
  return {
    places,
    bounds: [-centre - radius - 0.6, -radius - 0.6, centre + radius + 0.6, radius + 0.6],
    backdrop: (
      <>
        <circle class="group-ring" style={cycleStyle(3)} cx={-centre} r={radius} />
        <circle class="group-ring" style={cycleStyle(2)} cx={centre} r={radius} />
      </>
    ),
    tint: (counter) => (!right.includes(counter) ? 3 : left.includes(counter) ? 0 : 2),
  };
}

/** An oval track, with the turntable on the middle of its upper straight. */
function topSpin(size: number): Layout {
  const radius = Math.max(1.5, size / 13);
  const half = Math.max(1.6, (size + 0.6 - 2 * Math.PI * radius) / 4);
  const halfway = 2 * half + Math.PI * radius;
  /** The spot at a distance along the track, clockwise from the turntable. */
  function along(distance: number): Spot {
    const side = distance > halfway ? -1 : 1;
    const far = side > 0 ? distance : 2 * halfway - distance;
    const bend = Math.min(Math.max(far - half, 0), Math.PI * radius);
    const [x, y] = onCircle(0, radius, bend / radius / (2 * Math.PI));
    return [side * (x + Math.min(half, far, halfway - far)), y];
  }
  const stride = (2 * halfway - 3) / (size - 3);
  const places = range(size).map((at): Spot =>
    at < 4 ? [at - 1.5, -radius] : along(1.5 + (at - 3) * stride),
  );
  const reach = half + radius;
  return {
    places,
    bounds: [-reach - 0.6, -radius - 2.1, reach + 0.6, radius + 0.6],
    backdrop: (
      <>
        <rect
          class="group-track"
          x={-reach}
          y={-radius}
          width={2 * reach}
          height={2 * radius}
          rx={radius}
        />
        <circle class="group-plate" cy={-radius} r={2} />
      </>
    ),
  };
}

function loopover(rows: number, cols: number): Layout {
  const places = range(rows * cols).map((at): Spot => [at % cols, Math.floor(at / cols)]);
  return {
    places,
    bounds: around(places, 0.65),
    backdrop: (
      <rect
        class="group-tray"
        x={-0.62}
        y={-0.62}
        width={cols + 0.24}
        height={rows + 0.24}
        rx={0.2}
      />
    ),
    shape: () => [0.92, 0.92, 0.12],
    tint: (counter) => Math.floor(counter / cols),
  };
}

function pancakes(size: number): Layout {
  const widest = Math.max(4.5, 0.45 * size);
  const base = 0.6 * size - 0.28;
  return {
    places: range(size).map((at) => [0, 0.6 * at]),
    bounds: [-widest / 2 - 0.5, -0.4, widest / 2 + 0.5, base + 0.3],
    backdrop: (
      <rect
        class="group-tray"
        x={-widest / 2 - 0.4}
        y={base}
        width={widest + 0.8}
        height={0.18}
        rx={0.09}
      />
    ),
    shape: (counter) => [1.2 + ((widest - 1.2) * counter) / (size - 1), 0.54, 0.27],
    tint: () => 4,
  };
}

const NET = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] } as const;

function cube(size: number): Layout {
  const stickers = stickersOf(size).map(({ face, row, col, fixed }) => {
    const [x, y] = NET[face];
    return { face, fixed, spot: [x * (size + 0.2) + col, y * (size + 0.2) + row] as Spot };
  });
  const moving = stickers.filter(({ fixed }) => !fixed);
  const still = stickers
    .filter(({ fixed }) => fixed)
    .map(({ face, spot: [x, y] }) => (
      <g key={face} class="group-counter" data-face={face} transform={`translate(${x} ${y})`}>
        <rect x={-0.47} y={-0.47} width={0.94} height={0.94} rx={0.47} />
        <text transform="scale(0.028)">{face}</text>
      </g>
    ));
  return {
    places: moving.map(({ spot }) => spot),
    bounds: around(
      stickers.map(({ spot }) => spot),
      0.55,
    ),
    backdrop: <>{still}</>,
    shape: () => [0.94, 0.94, 0.12],
    tint: (counter) => moving[counter]!.face,
  };
}

export function layoutOf({ known, moves, first }: Puzzle): Layout {
  const count = moves[0]!.length;
  switch (known?.family) {
    case "rings":
      return rings(known.size);
    case "top-spin":
      return topSpin(count);
    case "loopover":
      return loopover(known.size, count / known.size);
    case "pancakes":
      return pancakes(count);
    case "cube":
      return cube(known.size);
    case "shuffles":
      return {
        ...counters(count, first, 13, 1.3),
        shape: () => [0.96, 1.3, 0.12],
        tint: (card) => (2 * card < count ? 3 : 2),
      };
    default:
      return known?.family === "dihedral" && count <= 30
        ? polygon(count)
        : counters(count, first, count > 48 ? 16 : 8);
  }
}
