import { useRef } from "preact/hooks";
import { writeBoard, type Board } from "#maths/sliding/board.ts";
import { boardPatch } from "#puzzles/sliding/problem.ts";
import { useWidget } from "#runtime/context.ts";
import type { Game } from "./read.ts";

/** A starting board and the moves made from it. */
export interface Play {
  readonly board: Board;
  readonly moves: string;
}

export interface History {
  go(play: Play): void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** Gestures further back than this are undone a tile at a time. */
const MEMORY = 200;

function nameOf({ board, moves }: Play): string {
  return `${writeBoard(board)} ${moves}`;
}

/** Undo and redo by whole gestures: a row pushed at once, a prise or a shuffle is one step. */
export function useHistory(game: Game): History {
  const { set, fault } = useWidget();
  const present: Play = { board: game.board, moves: game.moves };
  const memory = useRef({ at: "", past: [] as Play[], future: [] as Play[] });
  // A field, a link or the page may have put the game somewhere else altogether.
  const isOurs = memory.current.at === nameOf(present);
  const { past, future } = isOurs ? memory.current : { past: [], future: [] };

  function travel(to: Play, before: Play[], after: Play[]): void {
    memory.current = {
      at: nameOf(to),
      past: before.slice(-MEMORY),
      future: after.slice(0, MEMORY),
    };
    const isSameStart = writeBoard(to.board) === writeBoard(present.board);
    set({ ...(isSameStart ? {} : boardPatch(to.board)), moves: to.moves || undefined });
  }

  const oneMoveBack = present.moves ? { ...present, moves: present.moves.slice(0, -1) } : undefined;
  const previous = fault ? undefined : (past.at(-1) ?? oneMoveBack);
  const next = fault ? undefined : future[0];
  return {
    go: (play) => travel(play, [...past, present], []),
    undo: previous && (() => travel(previous, past.slice(0, -1), [present, ...future])),
    redo: next && (() => travel(next, [...past, present], future.slice(1))),
  };
}
