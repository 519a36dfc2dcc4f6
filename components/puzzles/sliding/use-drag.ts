import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { writeBoard, type Board, type Size } from "#maths/sliding/board.ts";

type BoardPointerEvent = JSX.TargetedPointerEvent<HTMLDivElement>;

/** A press on `cell` that has since gone `x` cells across and `y` down. */
export interface Drag {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  /** It has never strayed far enough to be anything but a tap. */
  readonly isTap: boolean;
  /** The cell under the pointer now. */
  readonly over?: number;
}

interface Press {
  readonly pointer: number;
  readonly board: string;
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  isTap: boolean;
}

/** In pixels: how far a finger may wobble in a tap. */
const WOBBLE = 6;

function floorOf(event: BoardPointerEvent): DOMRect {
  return event.currentTarget.querySelector(".board-floor")!.getBoundingClientRect();
}

export function cellUnder({ rows, cols }: Size, event: BoardPointerEvent): number | undefined {
  const floor = floorOf(event);
  const column = Math.floor(((event.clientX - floor.left) / floor.width) * cols);
  const row = Math.floor(((event.clientY - floor.top) / floor.height) * rows);
  return column >= 0 && column < cols && row >= 0 && row < rows ? row * cols + column : undefined;
}

/** Follows one pointer over a board. `onRelease` is not called for a cancelled touch. */
export function useDrag(
  board: Board,
  onRelease: (drag: Drag, board: HTMLElement) => void,
): [Drag | undefined, JSX.HTMLAttributes<HTMLDivElement>] {
  const press = useRef<Press>();
  const [drag, setDrag] = useState<Drag>();
  // A key or the page may change the board under a finger, which then holds nothing.
  const isCurrent = press.current?.board === writeBoard(board);

  function follow(event: BoardPointerEvent): Drag | undefined {
    const start = press.current;
    if (start?.pointer !== event.pointerId || start.board !== writeBoard(board)) return undefined;
    const [dx, dy] = [event.clientX - start.left, event.clientY - start.top];
    const side = floorOf(event).width / board.cols;
    start.isTap &&= Math.hypot(dx, dy) < WOBBLE;
    const over = cellUnder(board, event);
    return { cell: start.cell, x: dx / side, y: dy / side, isTap: start.isTap, over };
  }

  function letGo(event: BoardPointerEvent): void {
    if (press.current?.pointer !== event.pointerId) return;
    press.current = undefined;
    setDrag(undefined);
  }

  return [
    isCurrent ? drag : undefined,
    {
      onPointerDown(event) {
        const cell = cellUnder(board, event);
        if (cell === undefined || event.button !== 0) return;
        const { pointerId: pointer, clientX: left, clientY: top } = event;
        press.current = { pointer, board: writeBoard(board), cell, left, top, isTap: true };
        setDrag(undefined);
        // Only a real pointer can be captured.
        if (event.isTrusted) event.currentTarget.setPointerCapture(pointer);
      },
      onPointerMove(event) {
        const now = follow(event);
        if (now && !now.isTap) setDrag(now);
      },
      onPointerUp(event) {
        const now = follow(event);
        letGo(event);
        if (now) onRelease(now, event.currentTarget);
      },
      onPointerCancel: letGo,
    },
  ];
}
