import type { VNode } from "preact";
import type { Point } from "./camera.ts";

interface ArrowProps {
  from: Point;
  to: Point;
  /** How far from each end it stops. */
  clear: number;
  /** How far its middle is pulled aside, so that two arrows can join the same points. */
  bend?: number;
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const part = distance / Math.hypot(toX - x, toY - y);
  return [Math.round(x + (toX - x) * part), Math.round(y + (toY - y) * part)];
}

/** A shaft and a head, in `currentColor`. */
export function Arrow({ from, to, clear, bend = 0 }: ArrowProps): VNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const aside = bend / Math.hypot(dx, dy);
  const middle: Point = [from[0] + dx / 2 + dy * aside, from[1] + dy / 2 - dx * aside];
  const tip = towards(to, middle, clear);
  const angle = Math.round((Math.atan2(to[1] - middle[1], to[0] - middle[0]) * 180) / Math.PI);
  const shaft = `M${towards(from, middle, clear)}Q${middle.map(Math.round)} ${towards(to, middle, clear + 10)}`;
  return (
    <>
      <path d={shaft} fill="none" stroke="currentColor" />
      <path
        d="M0 0l-16-8v16z"
        fill="currentColor"
        transform={`translate(${tip}) rotate(${angle})`}
      />
    </>
  );
}
