import type { VNode } from "preact";
import { lowerBound, settledHeights } from "#maths/jushbox/bound.ts";
import { formatMoves, type Move, playAll, type Task } from "#maths/jushbox/box.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PlayBox } from "#puzzles/jushbox/play-box.tsx";
import { Scores } from "#puzzles/jushbox/scores.tsx";
import { TripsPicture } from "#puzzles/jushbox/trips.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import css from "./styles.css?inline";
import { t } from "#words/message.ts";
import { useStyles } from "#runtime/styles.ts";

export function MatchingBoundView({ value }: { value: { task: Task; moves: Move[] } }): VNode {
  useStyles(css);
  const { task, moves } = value;
  const { set, answerHidden } = useWidget();
  const box = playAll(task.start, moves);
  const bound = lowerBound(box, task.goal);
  const keep = (list: Move[]): void => set({ moves: formatMoves(list) || undefined });
  return (
    <div class="matching">
      <PlayBox
        box={box}
        ticked={settledHeights(box, task.goal)}
        onMove={(move) => keep([...moves, move])}
      />
      <div class="column matching-scores">
        <Scores
          goal={task.goal}
          scores={[
            [t("Moves"), moves.length],
            [t("Bound"), answerHidden ? "?" : bound],
            [t("Best finish"), answerHidden ? "?" : moves.length + bound],
          ]}
        />
        <Controls>
          <Button
            icon="undo"
            disabled={moves.length === 0}
            onClick={() => keep(moves.slice(0, -1))}
          >
            {t("Undo")}
          </Button>
        </Controls>
      </div>
      <div class="column matching-words">
        <Verdict tone={bound === 0 ? "good" : "plain"}>
          {bound === 0
            ? t("Every piece is settled, after {made, plural, one {# move} other {# moves}}.", {
                made: moves.length,
              })
            : t(
                "{made} made + at least {bound} to go: no solution from here has fewer than {best, plural, one {# move} other {# moves}} in all.",
                { made: moves.length, bound, best: moves.length + bound },
              )}
        </Verdict>
        <TripsPicture box={box} goal={task.goal} />
      </div>
    </div>
  );
}
