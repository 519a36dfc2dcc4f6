import { range } from "#maths/lists.ts";
import { columnOf, rowOf } from "#maths/sliding/board.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";

/** A poster of a puzzle, 100 units square. Its lettering is apart, for each user to set in its font. */
interface Emblem {
  readonly shapes: string;
  readonly labels: readonly { x: number; y: number; text: string; colour: string }[];
}

export const LABEL_SIZE = 11;
const [NIGHT, VIOLET, YELLOW, RED, BLUE] = ["#1e1843", "#5b3fd6", "#ffcf3f", "#e0453e", "#3b7be0"];
const TRAY = `<rect width="100" height="100" rx="8" fill="${NIGHT}"/>`;

function fifteen(): Emblem {
  const { board } = EXAMPLES.challenge;
  const tiles = board.tiles.slice(0, -1).map((tile, cell) => ({
    x: 14.75 + 23.5 * columnOf(board, cell),
    y: 14.75 + 23.5 * rowOf(board, cell),
    text: String(tile),
    colour: tile === cell + 1 ? "#fff" : NIGHT,
    paint: tile === cell + 1 ? VIOLET : YELLOW,
  }));
  const squares = tiles.map(
    ({ x, y, paint }) =>
      `<rect x="${x - 11}" y="${y - 11}" width="22" height="22" rx="4" fill="${paint}"/>`,
  );
  return { shapes: TRAY + squares.join(""), labels: tiles };
}

function jushbox(): Emblem {
  const stacks = [
    [YELLOW, YELLOW, RED, BLUE],
    [RED, RED],
    [BLUE, BLUE, YELLOW],
  ];
  const counters = stacks.flatMap((stack, at) =>
    stack.map((paint, level) => {
      const [x, y] = [20 + 30 * at, 73 - 15 * level];
      const side = `d="M${x - 13} ${y}v10a13 6 0 0026 0v-10z"`;
      return `<path ${side} fill="${paint}"/><path ${side} opacity=".22"/><ellipse cx="${x}" cy="${y}" rx="13" ry="6" fill="${paint}"/>`;
    }),
  );
  return { shapes: TRAY + counters.join(""), labels: [] };
}

function bognar(): Emblem {
  const faces = range(9).map(
    (cell) =>
      `<g transform="translate(${22 + 28 * (cell % 3)} ${22 + 28 * Math.floor(cell / 3)}) rotate(${cell === 4 ? 0 : 90 * cell ** 2})"><circle r="12" fill="${YELLOW}"/><path d="M-4-4v1M4-4v1M-6 3q6 7 12 0" fill="none" stroke="${NIGHT}" stroke-width="2" stroke-linecap="round"/></g>`,
  );
  const layers = `<rect width="100" height="100" rx="8" fill="${RED}"/><rect width="100" height="96" rx="8" fill="${BLUE}"/>`;
  return { shapes: `${layers}<g transform="translate(0 -2)">${faces.join("")}</g>`, labels: [] };
}

/** Five points in a cycle, for permutations that belong to no one puzzle. */
function groups(): Emblem {
  const labels = range(5).map((at) => ({
    x: 50 + 32 * Math.sin(0.4 * Math.PI * at),
    y: 52 - 32 * Math.cos(0.4 * Math.PI * at),
    text: String(at + 1),
    colour: NIGHT,
  }));
  const ring = `<circle cx="50" cy="52" r="32" fill="none" stroke="${VIOLET}" stroke-width="4"/>`;
  const points = labels.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="11" fill="${YELLOW}"/>`);
  return { shapes: TRAY + ring + points.join(""), labels };
}

/** By the part of the book. */
export const EMBLEMS = {
  fifteen: fifteen(),
  jushbox: jushbox(),
  bognar: bognar(),
  groups: groups(),
};

export type EmblemName = keyof typeof EMBLEMS;
