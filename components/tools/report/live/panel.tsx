import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Invitation } from "#classroom-ui/live/invitation.tsx";
import { useFeed } from "#classroom-ui/live/line.ts";
import type { TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import type { Book } from "#classroom/report/open.ts";
import { slipFor } from "#classroom/report/slips.ts";
import { writeSlip } from "#classroom/slip.ts";
import { workOf } from "#lessons/problem.ts";
import { InLesson } from "#questions/prose.tsx";
import { useWidget } from "#runtime/context.ts";
import { toolLink } from "#runtime/links.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { Toggle } from "#ui/options.tsx";
import { t } from "#words/message.ts";
import { Moving } from "./moving.tsx";
import { Picking } from "./picking.tsx";
import { Whereabouts } from "./whereabouts.tsx";

interface PanelProps {
  line: TeacherLine;
  book?: Book;
}

/** The teacher may have turned to another lesson's report. */
function reportOf({ line, book }: PanelProps): Book["report"] {
  const id = workOf(line.feed.state.room!.marker.lesson);
  return book?.report && workOf(book.report.marker.lesson) === id ? book.report : undefined;
}

function Pacing({ line }: PanelProps): VNode {
  const { pace, marker } = line.feed.state.room!;
  const { step } = pace;
  const count = marker.lesson.steps.length;
  const turn = (by: number) => (): void => line.steer({ step: step + by });
  return (
    <>
      <div class="row">
        <Button icon="back" label={t("Previous step")} disabled={step <= 1} onClick={turn(-1)} />
        <span>{t("Step {step} of {count}", { step, count })}</span>
        <Button icon="next" label={t("Next step")} disabled={step >= count} onClick={turn(1)} />
      </div>
      <Toggle checked={pace.isHeld} onChange={(isHeld) => line.steer({ isHeld })}>
        {t("Hold the class on this step")}
      </Toggle>
      <Toggle checked={pace.isPaused} onChange={(isPaused) => line.steer({ isPaused })}>
        {t("Pause every screen")}
      </Toggle>
      <Toggle checked={pace.isLocked} onChange={(isLocked) => line.steer({ isLocked })}>
        {t("Lock the room")}
      </Toggle>
    </>
  );
}

function Closing({ line, book }: PanelProps): VNode {
  const { sights, room } = line.feed.state;
  const [isEnding, setEnding] = useState(false);
  const [news, setNews] = useState("");
  const { title, mode } = room!.marker.lesson;
  const report = reportOf({ line, book });
  const rows = report?.rows.filter(({ handIn }) =>
    sights.some(({ seat }) => seat.id === handIn.id),
  );
  const away = sights.flatMap(({ seat }) => (seat.isHere ? [] : seat.name));
  const [isGiving, setGiving] = useState(false);

  async function sendSlips(): Promise<void> {
    setGiving(false);
    try {
      for (const row of rows!) {
        line.socket.emit("slip", row.handIn.id, writeSlip(await slipFor(report!, row, title)));
      }
      setNews(t("Sent {count, plural, one {# slip} other {# slips}}.", { count: rows!.length }));
    } catch {
      setNews(t("The slips could not be made. Try again."));
    }
  }

  return (
    <div class="row live-closing">
      <span role="status">{news}</span>
      {rows && rows.length > 0 && (
        <Button class="quiet" onClick={() => setGiving(true)}>
          {t("Send everybody their marks…")}
        </Button>
      )}
      <Button class="quiet" onClick={() => setEnding(true)}>
        {t("End the class…")}
      </Button>
      {isGiving && (
        <Dialog title={t("Give back")} onClose={() => setGiving(false)}>
          <p>
            {t(
              "A slip has one pupil’s marks, your comments, the solutions and one more question. It has nothing about anybody else.",
            )}
          </p>
          {(mode === "homework" ||
            sights.some(({ attempts }) =>
              attempts.some(({ asked, outcome }) => asked.isMarked && !outcome),
            )) && <p>{t("Pupils who are still working will see the answers.")}</p>}
          <div class="row">
            <Button class="primary" onClick={() => void sendSlips()}>
              {t("Send the slips")}
            </Button>
          </div>
        </Dialog>
      )}
      {isEnding && (
        <Dialog title={t("End the class")} onClose={() => setEnding(false)}>
          <p>
            {t(
              "The code stops working. The marks stay in this report, and each pupil’s work on their device.",
            )}
          </p>
          {away.length > 0 && (
            <p>
              {t(
                "Not connected: {names}. Whatever they have done since, they can hand in with a code.",
                { names: away },
              )}
            </p>
          )}
          <div class="row">
            <Button class="primary" onClick={() => void line.socket.emit("end")}>
              {t("End it")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function Panel({ line, book }: PanelProps): VNode {
  const { room, isConnected } = useFeed(line.feed);
  const { site } = useWidget().stage;
  return (
    <InLesson lesson={room!.marker.lesson}>
      <div class="row live-head">
        <Invitation code={line.code} sites={room!.sites} />
        <a
          class="button primary"
          href={toolLink(site, "projector/", { room: line.code })}
          target="_blank"
        >
          <Icon name="projector" />
          {t("Open the projector")}
        </a>
      </div>
      {!isConnected && (
        <p class="fault" role="alert">
          {t(
            "The server is not answering. Start it again if it has stopped: the class will carry on, and no answer is lost.",
          )}
        </p>
      )}
      <fieldset class="column" disabled={!isConnected}>
        <div class="row live-pacing">
          <Pacing line={line} />
        </div>
        <Whereabouts line={line} />
        <Moving line={line} rows={reportOf({ line, book })?.rows ?? []} />
        <Picking line={line} />
        <Closing line={line} book={book} />
      </fieldset>
    </InLesson>
  );
}
