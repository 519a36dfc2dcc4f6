import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasBegun, nameKey, seedFor, withName, type Pupil } from "#classroom/pupil.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { msg, t, type Words } from "#words/message.ts";
import { BROWSER_STORE } from "./browser-store.ts";
import { NameForm } from "./name-form.tsx";
import css from "./styles.css?inline";
import type { Turn } from "./use-turn.ts";

/** A name may have been added to since it dealt the questions. */
export function namesake({ others }: Turn, name: string): Pupil | undefined {
  return others.find(
    (other) =>
      !other.isInherited && (nameKey(other.name) === nameKey(name) || other.seed === seedFor(name)),
  );
}

/** Starting afresh under the same name would be a second go at the first answers. */
export function nameClash(turn: Turn, name: string): Words | undefined {
  if (!namesake(turn, name)) return undefined;
  return msg(
    "{name} already has work on this device, under “Earlier work”. If that is somebody else, add to your name.",
    { name },
  );
}

interface WhoProps {
  turn: Turn;
  /** Hears who is to carry on, which is nobody yet after starting afresh. */
  onDone?(pupil?: Pupil): void;
}

export function Earlier({ turn, onDone }: WhoProps): VNode | null {
  const { others, seat } = turn;
  if (others.length === 0) return null;
  const nameless = others.filter(({ name }) => !name.trim());
  const nameOf = (other: Pupil): string =>
    other.name.trim() ||
    t("No name ({number})", { number: nameless.length - nameless.indexOf(other) });
  return (
    <div role="group" aria-label={t("Earlier work")} class="who-earlier">
      <p class="label">{t("Earlier work")}</p>
      <div class="row">
        {others.map((other) => (
          <Button
            icon={other.handedIn && !other.isInherited ? "tick" : undefined}
            onClick={() => {
              seat(other);
              onDone?.(other);
            }}
          >
            {other.isInherited
              ? t("{name}, perhaps on another lesson", { name: nameOf(other) })
              : nameOf(other)}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Whose work this is, and the ways to make it somebody else's turn. */
export function Who({ turn, onDone }: WhoProps): VNode {
  useStyles(css);
  const { pupil, change, seat } = turn;
  const [typed, setTyped] = useState("");
  const name = pupil.name.trim();

  function keep(tidy: string): Words | void {
    const clash = nameClash(turn, tidy);
    if (clash) return clash;
    change((present) => withName(present, tidy));
    onDone?.(pupil);
  }

  function leave(): void {
    seat();
    onDone?.();
  }

  const isBegun = hasBegun(pupil) || pupil.seen;
  return (
    <div class="controls column">
      {!name && (
        <NameForm label={t("Who is working?")} name={typed} onName={setTyped} onSubmit={keep}>
          {t("Keep it")}
        </NameForm>
      )}
      <div class="row">
        {onDone && (
          <Button class={name ? "primary" : undefined} onClick={() => onDone(pupil)}>
            {name ? t("Carry on as {name}", { name }) : t("Carry on with no name")}
          </Button>
        )}
        {isBegun && (
          <Button icon="swap" onClick={leave}>
            {t("Start afresh for somebody else")}
          </Button>
        )}
      </div>
      <Earlier turn={turn} onDone={onDone} />
    </div>
  );
}

/** No page can tell that its storage will be cleared, so the pupil hears that it may be. */
export function WhereKept({ turn: { store, isSaved } }: { turn: Turn }): VNode | null {
  if (store !== BROWSER_STORE || !isSaved) return null;
  return (
    <p class="note">
      {t(
        "Your progress is saved in this browser only. Private windows and some course sites forget it when you leave.",
      )}
    </p>
  );
}

/** Says whose the work is, above `Who`. */
export function whose({ name, works }: Pupil): string {
  if (name.trim()) return t("This work is {name}’s.", { name });
  return Object.keys(works).length > 0
    ? t("Somebody has begun this on this device, and gave no name.")
    : t("Nobody has put their name to this yet.");
}
