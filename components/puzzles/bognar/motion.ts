import { sameList } from "#maths/lists.ts";
import { move } from "#maths/bognar/moves.ts";
import { piecesAt, PLACES, type Position } from "#maths/bognar/position.ts";

/** What is drawn at rest. `spaces` marks empty holes, and holds its marks as pieces are held. */
export interface Shown {
  readonly position: Position;
  readonly spaces?: Position;
}

/** A moment in a move. */
export interface Pose extends Shown {
  /** Quarter turns of the upper layer beyond the position's own. */
  readonly spin?: number;
  /** From 0 to 1, how far the puzzle has been turned over. */
  readonly roll?: number;
  /** The places whose piece is on its way to the other layer, and how far it has got. */
  readonly sliding?: readonly number[];
  readonly slid?: number;
}

export interface Motion {
  readonly duration: number;
  poseAt(time: number): Pose;
}

const TURN_MS = 380;
const FLIP_MS = 820;
const FALL_MS = 300;

/** A move with nothing falling. */
export function carried({ position, spaces }: Shown, letter: string): Shown {
  return {
    position: move(position, letter, "fingers"),
    spaces: spaces && move(spaces, letter, "fingers"),
  };
}

/** The places whose piece has changed layer, if two positions differ in nothing else. */
function slidesBetween(a: Position, b: Position): number[] | undefined {
  if (a.top !== b.top || a.turn !== b.turn) return undefined;
  if (!PLACES.every((place) => sameList(piecesAt(a, place), piecesAt(b, place)))) return undefined;
  return PLACES.filter((place) => a.upper[place - 1] !== b.upper[place - 1]);
}

const ease = (t: number): number => t * t * (3 - 2 * t);
/** A fall that gathers speed and lands with one small bounce. */
const drop = (t: number): number => (t < 0.75 ? (t / 0.75) ** 2 : 1 - 2.5 * (t - 0.75) * (1 - t));

function forwardMotion(from: Shown, to: Shown): Motion | undefined {
  for (const letter of ["", "R", "L", "/"]) {
    const moved = letter ? carried(from, letter) : from;
    const sliding = slidesBetween(moved.position, to.position);
    if (!sliding) continue;
    const first = letter === "/" ? FLIP_MS : letter ? TURN_MS : 0;
    return {
      duration: first + (sliding.length > 0 ? FALL_MS : 0),
      poseAt(time) {
        if (time >= first) return { ...moved, sliding, slid: drop((time - first) / FALL_MS) };
        const part = ease(time / first);
        if (letter === "/") return { ...from, roll: part };
        return { ...from, spin: letter === "R" ? part : -part };
      },
    };
  }
  return undefined;
}

/** The motion of the one move, or the one undoing, that joins two positions. */
export function motionBetween(from: Shown, to: Shown): Motion | undefined {
  const forward = forwardMotion(from, to);
  if (forward) return forward;
  const back = forwardMotion(to, from);
  return back && { duration: back.duration, poseAt: (time) => back.poseAt(back.duration - time) };
}
