import type { JSX } from "preact";
import {
  OPPOSITE,
  orderedBoard,
  play,
  sameBoard,
  slide,
  switchCells,
  type Board,
  type Move,
} from "#maths/sliding/board.ts";
import { analyse, isLine } from "#maths/sliding/parity.ts";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";
import { PickBoard } from "#puzzles/sliding/pick-board.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { BoardRivals } from "#puzzles/sliding/rivals.tsx";
import { LineOrder, Reason, Tally } from "#puzzles/sliding/tally.tsx";
import { Thumbnail } from "#puzzles/sliding/thumbnail.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { useHistory } from "#ui/play/history.tsx";
import type { Game } from "./read.ts";
import css from "./styles.css?inline";
import { tileMoves } from "./tile-moves.ts";
import { Buttons, Options, startFrom, TipOut } from "./tools.tsx";

function Tray({ game, prising }: { game: Game; prising: boolean }): JSX.Element {
  const { set, fault } = useWidget();
  const { now, goal, moves, chequerboard } = game;
  const look = { board: now, goal, chequer: chequerboard };
  if (fault) return <BoardPicture {...look} />;
  return prising ? (
    <PickBoard {...look} onSwitch={(a, b) => set(startFrom(switchCells(now, a, b)))} />
  ) : (
    <PlayBoard {...look} onMoves={(more) => set({ moves: moves + more })} />
  );
}

/** A few slides that turn a corner where they can, for a clicker to show the invariant with. */
function tourOf(start: Board): string {
  let tour = "";
  for (const wish of ["uldr", "lurd", "uldr", "lurd"]) {
    const isOpen = (move: string): boolean => Boolean(slide(play(start, tour), move as Move));
    tour += [...wish].find((move) => isOpen(move) && !tour.endsWith(OPPOSITE[move as Move])) ?? "";
  }
  return tour;
}

function progressOf({ moves }: Game, solved: boolean, prising: boolean): JSX.Element | string {
  const count = moves.length;
  if (solved && moves)
    return rich("<b>Solved</b> in {count, plural, one {# move} other {# moves}}.", { count });
  if (moves && !prising)
    return t("{count, plural, one {# move} other {# moves}} so far.", { count });
  const invitation = prising
    ? t("Tap two tiles to prise them out and switch them.")
    : t("Tap or drag a tile to slide it.");
  return solved ? `${t("This is the goal.")} ${invitation}` : invitation;
}

export function PuzzleView({ value: game }: { value: Game }): JSX.Element {
  useStyles(css);
  const { set, locked, fault, answerHidden, controlsHidden, projecting } = useWidget();
  const { now, goal, moves, invariant } = game;
  const history = useHistory(["board", "size", "goal", "moves"], {
    back: moves && !fault ? { moves: moves.slice(0, -1) || undefined } : undefined,
  });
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
    tips: game.tips,
  });

  const prising = game.mode === "prise" && !locked;
  const usualGoal = sameBoard(goal, orderedBoard(goal));
  const isBare = controlsHidden && usualGoal && !invariant;
  const showsGoal = !usualGoal || !(isBare || invariant || game.tips || cols > 7);
  return (
    <div class="column" {...history.handlers}>
      <div class={isBare || (cols > 7 && !projecting) ? "column" : "split"}>
        <div class="column picture puzzle-tray" data-solved={(solved && moves !== "") || undefined}>
          <Tray {...{ game, prising }} />
        </div>
        <div class="column puzzle-side">
          {showsGoal && <Thumbnail board={goal} caption={t("Goal")} />}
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
          {/* Before any move it only invites a tap, which paper cannot take. */}
          <div class={moves ? undefined : "controls"}>
            <Verdict open tone={solved && moves ? "good" : "plain"}>
              {progressOf(game, solved, prising)}
            </Verdict>
          </div>
          {game.tips && !locked ? (
            <TipOut game={game} />
          ) : (
            <Buttons game={game} history={history} />
          )}
        </div>
      </div>
      <Options game={game} />
      {invariant && controlsHidden && !answerHidden && !fault && (
        <ClickerMoves
          script={tourOf(game.board)}
          moves={moves}
          onMoves={(next) => set({ moves: next || undefined })}
        />
      )}
      <BoardRivals also={tileMoves} />
    </div>
  );
}
