import type { JSX } from "preact";
import { orderedBoard, sameBoard, switchCells } from "#maths/sliding/board.ts";
import { analyse, isLine } from "#maths/sliding/parity.ts";
import { plural } from "#words/format.ts";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { BoardRivals } from "#puzzles/sliding/rivals.tsx";
import { LineOrder, Reason, Tally } from "#puzzles/sliding/tally.tsx";
import { Thumbnail } from "#puzzles/sliding/thumbnail.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import type { Game } from "./read.ts";
import css from "./styles.css?inline";
import { Buttons, Options } from "./tools.tsx";
import { useHistory, type History } from "./use-history.ts";

function Tray({
  game,
  history,
  prising,
}: {
  game: Game;
  history: History;
  prising: boolean;
}): JSX.Element {
  const { board, now, goal, moves, chequerboard } = game;
  const look = { board: now, goal, chequer: chequerboard };
  if (useWidget().fault) return <BoardPicture {...look} />;
  return prising ? (
    <PickBoard
      {...look}
      onSwitch={(a, b) => history.go({ board: switchCells(now, a, b), moves: "" })}
    />
  ) : (
    <PlayBoard {...look} onMoves={(more) => history.go({ board, moves: moves + more })} />
  );
}

function progressOf({ moves }: Game, solved: boolean, prising: boolean): JSX.Element {
  const count = plural(moves.length, "move");
  if (solved && moves)
    return (
      <>
        <strong>Solved</strong> in {count}.
      </>
    );
  if (prising)
    return <>{solved && "This is the goal. "}Tap two tiles to prise them out and switch them.</>;
  if (moves)
    return (
      <>
        <strong>{count}</strong> so far.
      </>
    );
  return <>{solved && "This is the goal. "}Tap or drag a tile to slide it.</>;
}

export function PuzzleView({ value: game }: { value: Game }): JSX.Element {
  useStyles(css);
  const { locked, controlsHidden } = useWidget();
  const { now, goal, moves, invariant } = game;
  const history = useHistory(game);
  const analysis = analyse(now, goal);
  const { solvable, switches, blankDistance } = analysis;
  const solved = sameBoard(now, goal);
  const { rows, cols, tiles } = now;
  useResult({
    status: "ready",
    rows,
    cols,
    board: tiles,
    moveCount: moves.length,
    solvable,
    solved,
  });

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? history.redo : history.undo)?.();
  }

  const prising = game.mode === "prise" && !locked;
  const usualGoal = sameBoard(goal, orderedBoard(goal));
  const isBare = controlsHidden && usualGoal && !invariant;
  const showsGoal = !usualGoal || !(isBare || invariant || cols > 7);
  return (
    <div class="column">
      <div class={isBare || cols > 7 ? "column" : "split"} onKeyDown={undoByKey}>
        <div class="column picture puzzle-tray" data-solved={(solved && moves !== "") || undefined}>
          <Tray {...{ game, history, prising }} />
        </div>
        <div class="column puzzle-side">
          {showsGoal && <Thumbnail board={goal} caption="Goal" />}
          {invariant && (
            <>
              <Answer>
                {isLine(now) ? (
                  <LineOrder board={now} goal={goal} />
                ) : (
                  <Tally {...{ switches, blankDistance }} />
                )}
              </Answer>
              <Verdict tone={solvable ? "good" : "bad"}>
                <Reason board={now} analysis={analysis} />
              </Verdict>
            </>
          )}
          <Verdict open tone={solved && moves ? "good" : "plain"}>
            {progressOf(game, solved, prising)}
          </Verdict>
          <Buttons game={game} history={history} />
        </div>
      </div>
      <BoardRivals />
      <Options game={game} history={history} />
    </div>
  );
}
