import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CELL, type Geometry, type Point, RIM } from "./geometry.ts";

type BoxPointerEvent = JSX.TargetedPointerEvent<HTMLDivElement>;

export interface Drag {
  readonly stack: number;
  /** In the drawing's units. */
  readonly by: Point;
}

/** In the drawing's units: how far a finger may wobble in a tap. */
const WOBBLE = 8;

/**
 * Follows one pointer over the box. A tap is released on the stack where it began. `position` names
 * the box's contents: if they change under a finger, it holds nothing.
 */
export function useDrag(
  shape: Geometry,
  position: string,
  onRelease: (from: number, to: number | undefined, isTap: boolean) => void,
): [Drag | undefined, JSX.HTMLAttributes<HTMLDivElement>] {
  const press = useRef<{
    id: number;
    position: string;
    stack: number;
    at: Point;
    isTap: boolean;
  }>();
  const [drag, setDrag] = useState<Drag>();

  function pointOf(event: BoxPointerEvent): Point {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = shape.width / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  }

  function stackAt({ x, y }: Point): number | undefined {
    if (x < RIM || y < RIM || x >= shape.width - RIM || y >= shape.height - RIM) return undefined;
    return Math.floor((y - RIM) / shape.cellHeight) * shape.columns + Math.floor((x - RIM) / CELL);
  }

  function pressOf(event: BoxPointerEvent): typeof press.current {
    const isLive = press.current?.id === event.pointerId && press.current.position === position;
    return isLive ? press.current : undefined;
  }

  function letGo(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  return [
    press.current?.position === position ? drag : undefined,
    {
      onPointerDown(event) {
        const at = pointOf(event);
        const stack = stackAt(at);
        if (stack === undefined || event.button !== 0) return;
        press.current = { id: event.pointerId, position, stack, at, isTap: true };
        setDrag(undefined);
        // Only a real pointer can be captured.
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        const began = pressOf(event);
        if (!began) return;
        const { x, y } = pointOf(event);
        const by = { x: x - began.at.x, y: y - began.at.y };
        began.isTap &&= Math.hypot(by.x, by.y) < WOBBLE;
        if (!began.isTap) setDrag({ stack: began.stack, by });
      },
      onPointerUp(event) {
        const began = pressOf(event);
        letGo();
        if (began) onRelease(began.stack, stackAt(pointOf(event)), began.isTap);
      },
      onPointerCancel: letGo,
    },
  ];
}
