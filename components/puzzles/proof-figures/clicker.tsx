import type { VNode } from "preact";

type Action = false | undefined | (() => void);

/** Unseen buttons for a clicker, in a figure that people work by hand. `next` must run out. */
export function ClickerSteps({ next, back }: { next: Action; back?: Action }): VNode {
  return (
    <span hidden>
      {back && <button type="button" data-step="back" onClick={back} />}
      {next && <button type="button" data-step="next" onClick={next} />}
    </span>
  );
}

interface ScriptProps {
  /** The moves that show the figure's point. */
  script: string;
  moves: string;
  onMoves(moves: string): void;
}

/** Lets a clicker go through a script, unless the reader has made other moves. */
export function ClickerMoves({ script, moves, onMoves }: ScriptProps): VNode {
  const isOnScript = script.startsWith(moves);
  return (
    <ClickerSteps
      next={isOnScript && moves !== script && (() => onMoves(script.slice(0, moves.length + 1)))}
      back={moves !== "" && (() => onMoves(moves.slice(0, -1)))}
    />
  );
}
