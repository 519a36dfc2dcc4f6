import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REFUSALS } from "#classroom-ui/live/refusals.ts";
import type { TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import { carriedWork, movesAmong, undoing, type Move } from "#classroom/live/moving.ts";
import type { Refusal, Seat } from "#classroom/live/protocol.ts";
import type { Row } from "#classroom/report/rows.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { say, t } from "#words/message.ts";
import { copyMarks } from "./filling.ts";

/** Lets a pupil on another device carry on as themselves. */
export function Moving({ line, rows }: { line: TeacherLine; rows: readonly Row[] }): VNode | null {
  const { room, sights, removed } = line.feed.state;
  const [refusal, setRefusal] = useState<Refusal>();
  const seats = [...sights, ...removed].map(({ seat }) => seat);
  const moves = movesAmong(room!.marker, seats, rows);
  const carried = sights.flatMap(({ seat }) => {
    const from = seats.find(({ id }) => id === seat.was?.from);
    return from ? { seat, from } : [];
  });
  if (moves.length + carried.length === 0) return null;

  function carry(move: Move): void {
    const { from, to } = move;
    line.socket.emit("carry", to.id, from, carriedWork(room!.marker, move) ?? "", async (why) => {
      setRefusal(why);
      if (why) return;
      const now = { id: to.id, name: from.name };
      await copyMarks(line, to, now);
      await copyMarks(line, from, now);
    });
  }

  function undo(seat: Seat, from: Seat): void {
    const { name, work, theirs } = undoing(room!.marker, seat, from);
    line.socket.emit("uncarry", seat.id, name, work, (why) => {
      setRefusal(why);
      if (!why) void copyMarks(line, seat, { id: seat.id, name }, theirs);
    });
  }

  const count = moves.length + carried.length;
  const title = t("Pupils who may have changed device ({count, number})", { count });
  return (
    <Fold title={title}>
      {moves.length > 0 && (
        <>
          <p class="note">
            {t("If it is the same pupil, their earlier answers and marks move to the new device.")}
          </p>
          <div class="row">
            {moves.map((move) => (
              <Button key={move.from.id + move.to.id} onClick={() => carry(move)}>
                {t("Let {name} carry on with {earlier}’s work", {
                  name: move.to.name,
                  earlier: move.from.name,
                })}
              </Button>
            ))}
          </div>
        </>
      )}
      {carried.map(({ seat, from }) => (
        <div key={seat.id} class="row">
          <span>
            {t("{name} is carrying on with {earlier}’s work.", {
              name: seat.was!.seat.name,
              earlier: from.name,
            })}
          </span>
          <Button icon="undo" onClick={() => undo(seat, from)}>
            {t("Undo")}
          </Button>
        </div>
      ))}
      {refusal && (
        <p class="fault" role="alert">
          {say(REFUSALS[refusal])}
        </p>
      )}
    </Fold>
  );
}
