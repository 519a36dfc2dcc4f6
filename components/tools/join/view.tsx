import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLessonBeside } from "#classroom-ui/live/beside.ts";
import { REFUSALS } from "#classroom-ui/live/refusals.ts";
import { NameForm } from "#classroom-ui/name-form.tsx";
import { Slip } from "#classroom-ui/slip.tsx";
import { readCode, type Refusal } from "#classroom/live/protocol.ts";
import { replaceStore } from "#classroom/store.ts";
import { fetchAhead } from "#frame/fetch-ahead.ts";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { msg, say, t, type Words } from "#words/message.ts";
import { sitDown, type PupilLine, type Sitting, type Standing } from "./pupil-line.ts";
import { newPerson, people, personCalled, remember, type Person } from "./people.ts";
import css from "./styles.css?inline";

const codeInAddress = (): string => readCode(location.hash.slice(1)) ?? "";

/** The history entry outlasts a reload, and belongs to one tab. */
function keep(code: string, sitting?: Sitting): void {
  history.replaceState({ sitting }, "", `#${code}`);
}

interface DoorProps {
  typed: { code: string; name: string };
  refusal?: Refusal;
  isTrying: boolean;
  onType(typed: DoorProps["typed"]): void;
  onJoin(code: string, person: Person): void;
}

function Door({ typed, refusal, isTrying, onType, onJoin }: DoorProps): VNode {
  const { name } = typed;
  const code = readCode(typed.code);
  const asksCode = !codeInAddress() || refusal === "no-room" || typed.code !== codeInAddress();

  function join(tidy: string): Words | void {
    if (!code) return msg("Type the six letters and numbers of your class’s code.");
    onJoin(code, personCalled(tidy));
  }

  return (
    <div class="column controls join-door">
      <h2>{t("Join the class")}</h2>
      {asksCode && (
        <label>
          <span class="label">{t("Class code")}</span>
          <input
            type="text"
            value={typed.code}
            maxLength={20}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => onType({ name, code: event.currentTarget.value })}
          />
        </label>
      )}
      <NameForm name={name} onName={(own) => onType({ ...typed, name: own })} onSubmit={join}>
        {t("Join")}
      </NameForm>
      <p class={refusal ? "fault" : "note"} role="status">
        {refusal
          ? say(REFUSALS[refusal])
          : isTrying
            ? t("Looking for the class…")
            : t("Your teacher sees your answers. The class may be shown one, but never your name.")}
      </p>
      {refusal === "name-taken" && (
        <p class="note">
          {t(
            "If it is you, on another device, add a 2. Then ask your teacher to let you carry on.",
          )}
        </p>
      )}
      {refusal === "is-it-you" && code && (
        <div class="row">
          <Button onClick={() => onJoin(code, { ...personCalled(name), room: code })}>
            {t("Carry on as {name}", { name })}
          </Button>
          <Button onClick={() => onJoin(code, newPerson(name))}>
            {t("That was somebody else")}
          </Button>
        </div>
      )}
    </div>
  );
}

function newsOf({ out, isConnected, isDelivered, isTooLong, isShut, orders }: Standing): string {
  if (out === "ended") {
    return isDelivered
      ? t("The class has ended. Your teacher has your work.")
      : t("The class has ended. To send what you have done since, hand it in.");
  }
  if (out || isTooLong) return say(REFUSALS[out ?? "too-long"]);
  if (isShut) return t("The class is not open. Carry on, and if it has ended, hand in your work.");
  if (!isConnected) return t("Not connected. Carry on: your work will be sent when it can be.");
  return orders.heldAt
    ? t("Your teacher is turning the steps.")
    : t("Your teacher sees your work.");
}

interface SeatedProps {
  line: PupilLine;
  standing: Standing;
  onBack(): void;
  onLeave(): void;
}

function Seated({ line, standing, onBack, onLeave }: SeatedProps): VNode {
  const { sitting, orders, out, slip, isConnected } = standing;
  const [read, setRead] = useState<string>();
  const lesson = useLessonBeside(line, { source: sitting!.copy }, () => replaceStore(line.store));
  const isCovered = orders.isPaused || out === "elsewhere" || out === "removed";
  useLayoutEffect(() => void lesson?.toggleAttribute("hidden", isCovered), [lesson, isCovered]);
  useLayoutEffect(() => void (lesson && fetchAhead()), [lesson]);

  return (
    <div class="controls">
      <div class="join-status" data-connected={isConnected || undefined}>
        <p role="status">{orders.isPaused ? "" : newsOf(standing)}</p>
        {slip && <Button onClick={() => setRead(undefined)}>{t("Your marks")}</Button>}
        {out && <Button onClick={onBack}>{t("Join again")}</Button>}
        <Button class="quiet" onClick={onLeave}>
          {t("Leave")}
        </Button>
      </div>
      {orders.isPaused && (
        <div class="join-paused" role="alert">
          <Icon name="pause" />
          <h2>{t("Paused")}</h2>
          <p>{t("Look up. Your work is safe.")}</p>
        </div>
      )}
      {slip && slip !== read && !orders.isPaused && (
        <Dialog title={t("Your marks")} onClose={() => setRead(slip)}>
          <Slip key={slip} code={slip} />
        </Dialog>
      )}
    </div>
  );
}

export function JoinView(): VNode {
  useStyles(css);
  const { site } = useWidget().stage;
  const [typed, setTyped] = useState(() => {
    const [code, [last]] = [codeInAddress(), people()];
    return { code, name: last?.room === code ? last.name : "" };
  });
  const [line, setLine] = useState(() => {
    const sitting: Sitting | undefined = history.state?.sitting;
    return sitting && sitDown(site, typed.code, sitting.person, sitting);
  });
  const [standing, setStanding] = useState<Standing>();
  useLayoutEffect(() => {
    setStanding(line?.feed.state);
    const stop = line?.feed.watch(() => setStanding(line.feed.state));
    return () => (stop?.(), line?.close());
  }, [line]);
  const { sitting, out } = (standing && line?.feed.state) ?? {};
  useLayoutEffect(() => sitting && keep(readCode(typed.code)!, sitting), [sitting]);
  // Scanning the next class's code changes only the end of the address.
  useLayoutEffect(() => addEventListener("hashchange", () => location.reload()), []);

  function join(code: string, person: Person, kept?: Sitting): void {
    setLine(sitDown(site, code, person, kept, true));
  }

  function leave(): void {
    const code = out === "ended" ? "" : typed.code;
    keep(code);
    // The next to type this name may be a namesake, and is asked.
    remember({ ...sitting!.person, room: undefined });
    setTyped({ code, name: "" });
    setLine(undefined);
  }

  if (line && sitting) {
    const onBack = (): void => join(codeInAddress(), sitting.person, sitting);
    return <Seated line={line} standing={line.feed.state} onBack={onBack} onLeave={leave} />;
  }
  return (
    <Door typed={typed} refusal={out} isTrying={Boolean(line)} onType={setTyped} onJoin={join} />
  );
}
