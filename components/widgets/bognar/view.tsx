import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { canPush, countMoves } from "#maths/bognar/moves.ts";
import { isSolved, PLACES } from "#maths/bognar/position.ts";
import { obstacleAt } from "#readers/bognar/moves.ts";
import { shortestSolution } from "#maths/bognar/solve.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { TEXT_LIMIT } from "#readers/text/clean.ts";
import { plural } from "#words/format.ts";
import { Playable } from "#puzzles/bognar/playable.tsx";
import { describeMove, nameMove, UNITS } from "#puzzles/bognar/spoken.ts";
import { PACE_MS, Tape } from "#puzzles/bognar/tape.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Guide } from "./guide.tsx";
import { planOf } from "./plan.ts";
import type { Game } from "./read.ts";
import { Scramble, Typing } from "./setup.tsx";
import css from "./styles.css?inline";

function hintOf(solution: string): string {
  const [firstTurn = ""] = /^\d*\D/.exec(solution) ?? [];
  return `Hint: ${[...firstTurn].map(nameMove).join(", then ")}.`;
}

export function BognarView({ value: game }: { value: Game }): VNode {
  useStyles(css);
  const { set, fault, answerHidden, showAnswer } = useWidget();
  const { mode, moves, played, position } = game;
  const guide = answerHidden ? "none" : game.guide;
  const name = writePosition(position);
  const solved = isSolved(position);
  const solution = useMemo(() => shortestSolution(position, mode), [name, mode]);
  const plan = useMemo(() => (guide === "method" ? planOf(game) : undefined), [game, guide]);
  const distance = countMoves(solution, mode);
  const moveCount = countMoves(played, mode);
  useResult({ status: "ready", position: name, solved, distance, solution, moveCount });

  // A hint or a refusal, which lasts only as long as the position that it is about.
  const [remark, setRemark] = useState<{ about: string; text: string }>();
  const say = (text: string): void => setRemark({ about: mode + name, text });

  /** Stepping back keeps the later moves, until a different move is made. */
  function goTo(path: string): void {
    if (fault) return;
    if (path.length > TEXT_LIMIT) return say("That is as many moves as one game can hold.");
    setRemark(undefined);
    if (!moves.startsWith(path)) set({ moves: path, step: undefined });
    else set({ step: path === moves ? undefined : path.length });
  }

  function push(place: number): void {
    const obstacle = obstacleAt(position, place);
    if (obstacle) say(`No push there: ${obstacle}.`);
    else goTo(played + place);
  }

  const undo = (): void => goTo(played.slice(0, -1));
  const wayHome = plan?.rest ?? solution;
  const tape = guide === "none" ? moves : played + wayHome;
  const pushable = mode === "fingers" ? PLACES.filter((place) => canPush(position, place)) : [];
  const unit = UNITS[mode];

  return (
    <div class="column">
      <div class="bognar-game">
        <div class="column">
          <Playable
            position={position}
            keyed
            marked={plan?.step && plan.made === 0 ? plan.step.places : pushable}
            onMove={(letter) => goTo(played + letter)}
            onPush={mode === "fingers" ? push : undefined}
            onUndo={undo}
          >
            <Verdict tone={solved ? "good" : "plain"} open={solved}>
              {played && (
                <span class="spoken">{describeMove(game.previous, played.at(-1)!, mode)} </span>
              )}
              <strong>{solved ? "Solved" : `${plural(distance, unit)} from solved`}</strong>
              {moveCount > 0 ? `, after ${plural(moveCount, unit)}.` : "."}
            </Verdict>
          </Playable>
          {mode === "fingers" && (
            <Controls class="row centred bognar-pushes">
              <span class="label">{pushable.length > 0 ? "Push in place" : "Nothing to push"}</span>
              {pushable.map((place) => (
                <Button key={place} label={`Push in place ${place}`} onClick={() => push(place)}>
                  {place}
                </Button>
              ))}
            </Controls>
          )}
          <div class="bognar-playback" hidden={tape === ""}>
            <Tape moves={tape} played={played.length} />
            <Stepper
              step={played.length}
              last={tape.length}
              unit="Move"
              pace={PACE_MS}
              onStep={(step) => goTo(tape.slice(0, step))}
            />
          </div>
        </div>
        <div class="column">
          <Controls class="column bognar-setup">
            <Choice
              label="Show the way"
              labelled
              options={[
                ["none", "Off"],
                ["shortest", "Shortest"],
                ["method", "Method"],
              ]}
              value={guide}
              onChange={(choice) => {
                if (choice !== "none") showAnswer(true);
                set({ guide: choice });
              }}
            />
          </Controls>
          {plan && <Guide plan={plan} onPlay={(rest) => goTo(played + rest)} />}
          <Controls class="row bognar-pair">
            <Button icon="hint" disabled={solved} onClick={() => say(hintOf(wayHome))}>
              Hint
            </Button>
            <Button icon="undo" disabled={played === ""} onClick={undo}>
              Undo
            </Button>
          </Controls>
          <p class="bognar-remark" aria-live="polite">
            {remark?.about === mode + name && remark.text}
          </p>
          <Scramble game={game} />
        </div>
      </div>
      <Typing game={game} />
    </div>
  );
}
