import type { VNode } from "preact";
import { lowerBound, settledHeights } from "#maths/jushbox/bound.ts";
import { formatMoves, type Move, playAll, type Task } from "#maths/jushbox/box.ts";
import { plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PlayBox } from "#puzzles/jushbox/play-box.tsx";
import { Scores } from "#puzzles/jushbox/scores.tsx";
import { TripsPicture } from "#puzzles/jushbox/trips.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

export function MatchingBoundView({ value }: { value: { task: Task; moves: Move[] } }): VNode {
  const { task, moves } = value;
  const { set } = useWidget();
  const box = playAll(task.start, moves);
  const bound = lowerBound(box, task.goal);
  const keep = (list: Move[]): void => set({ moves: formatMoves(list) || undefined });
  return (
    <div class="split">
      <PlayBox
        box={box}
        ticked={settledHeights(box, task.goal)}
        onMove={(move) => keep([...moves, move])}
      />
      <div class="column">
        <Scores
          goal={task.goal}
          scores={[
            ["Moves", moves.length],
            ["Bound", bound],
            ["Total", moves.length + bound],
          ]}
        />
        <TripsPicture box={box} goal={task.goal} />
        <Verdict open tone={bound === 0 ? "good" : "plain"}>
          {bound === 0
            ? `Every piece is settled, after ${plural(moves.length, "move")}.`
            : `${moves.length} made + at least ${bound} to go: no solution from here has fewer than ${moves.length + bound} moves in all.`}
        </Verdict>
        <Controls>
          <Button
            icon="undo"
            disabled={moves.length === 0}
            onClick={() => keep(moves.slice(0, -1))}
          >
            Undo
          </Button>
        </Controls>
      </div>
    </div>
  );
}
