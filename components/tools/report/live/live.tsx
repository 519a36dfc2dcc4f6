import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { secureRandom, useFeed } from "#classroom-ui/live/line.ts";
import { REFUSALS } from "#classroom-ui/live/refusals.ts";
import { KEY, watchRoom, type TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import { drawCode, readCode } from "#classroom/live/protocol.ts";
import { NoRooms } from "#frame/share/teach-live.tsx";
import { readLesson } from "#lessons/lesson.ts";
import { attempt } from "#readers/text/attempt.ts";
import { useWidget } from "#runtime/context.ts";
import { pageLink, translatedLink, withLanguage, writeQuery } from "#runtime/links.ts";
import { askServer } from "#runtime/rooms.ts";
import { readStored, writeStored } from "#runtime/storage.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { rich } from "#ui/rich.tsx";
import { say, t } from "#words/message.ts";
import type { LiveProps } from "./door.tsx";
import { fillReport } from "./filling.ts";
import { Panel } from "./panel.tsx";
import css from "./styles.css?inline";

const keyIn = (text: string): string | undefined =>
  /\b[a-f\d]{32}\b/i.exec(text)?.[0].toLowerCase();

function AskForKey({ isWrong, onKey }: { isWrong: boolean; onKey(): void }): VNode {
  return (
    <label class="column controls">
      <span>
        {isWrong && `${say(REFUSALS["bad-key"])} `}
        {t(
          "A live class needs the teacher’s key. Paste the address that the server printed when it started.",
        )}
      </span>
      <input
        type="password"
        autocomplete="off"
        onInput={({ currentTarget }) => {
          const key = keyIn(currentTarget.value);
          if (!key) return;
          writeStored(KEY, key);
          onKey();
        }}
      />
    </label>
  );
}

interface RoomProps extends LiveProps {
  line: TeacherLine;
  onKey(): void;
  onAgain(source: string): void;
}

function Room({ line, book, actions, onKey, onAgain }: RoomProps): VNode {
  const { room, out } = useFeed(line.feed);
  useLayoutEffect(() => fillReport(line, (piece) => actions.show({ piece })), [line]);
  if (out === "bad-key") return <AskForKey isWrong onKey={onKey} />;
  if (out) {
    return (
      <div class="row controls">
        <p role="status">{say(REFUSALS[out])}</p>
        {room && (
          <>
            <Button onClick={() => onAgain(room.source)}>{t("Open a new room")}</Button>
            <p class="note">
              {t("Another class can then join, or this one, to carry on or get its marks back.")}
            </p>
          </>
        )}
      </div>
    );
  }
  if (!room) return <p role="status">{t("Looking for the class…")}</p>;
  return <Panel line={line} book={book} />;
}

/** The live part of the teacher's page. */
export function Live(props: LiveProps): VNode {
  useStyles(css);
  const { site } = useWidget().stage;
  const { asked } = props;
  const [wanted, setWanted] = useState<{ code?: string; source?: string }>();
  const [line, setLine] = useState<TeacherLine | "no-rooms" | "no-key" | "no-answers">();

  function want(code: string | undefined, source?: string): void {
    // The key leaves the address at once, since this screen may be mirrored.
    history.replaceState({ source }, "", location.pathname + (code ? `#?room=${code}` : ""));
    setWanted({ code, source });
  }
  const teach = (source: string): void => want(drawCode(secureRandom), source);

  useLayoutEffect(() => {
    const key = keyIn(asked.key ?? "");
    if (key) writeStored(KEY, key);
    if (asked.teach) teach(asked.teach);
    else want(readCode(asked.room ?? ""), history.state?.source);
  }, [asked]);

  useLayoutEffect(() => {
    const { code, source } = wanted ?? {};
    const closing = new AbortController();
    const dial = (): typeof line => {
      if (source && attempt(() => readLesson(source))?.hasKey === false) return "no-answers";
      return readStored(KEY) ? watchRoom(site, code!, closing.signal, source) : "no-key";
    };
    setLine(undefined);
    if (code) {
      void askServer(site).then(
        (has) => closing.signal.aborted || setLine(has === false ? "no-rooms" : dial()),
      );
    }
    return () => closing.abort();
  }, [wanted]);

  const again = (): void => setWanted({ ...wanted });
  return (
    <section class="live" aria-label={t("Live class")}>
      {wanted && !wanted.code && (
        <p>
          {rich(
            "This browser now has the teacher’s key. Open <plans>a ready-made lesson</plans> or <compose>one of your own</compose>, and choose Teach it live.",
            {
              plans: (words) => (
                <a href={pageLink(site, "teachers/") + writeQuery(withLanguage({}))}>{words}</a>
              ),
              compose: (words) => <a href={translatedLink(site, "compose/")}>{words}</a>,
            },
          )}
        </p>
      )}
      {line === "no-rooms" && <NoRooms />}
      {line === "no-key" && <AskForKey isWrong={false} onKey={again} />}
      {line === "no-answers" && (
        <p>{t("This is the pupils’ copy, which has no answers. Use your own.")}</p>
      )}
      {typeof line === "object" && <Room {...props} line={line} onKey={again} onAgain={teach} />}
    </section>
  );
}
