import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "#lessons/lesson.ts";
import { hasBegun, nameKey, seedFor, type Pupil } from "#lessons/pupil.ts";
import { NameForm } from "#puzzles/hand-in/name-form.tsx";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { msg, t, type Words } from "#words/message.ts";
import type { Desk } from "./use-desk.ts";

interface TurnProps {
  desk: Desk;
  seat(pupil?: Pupil): void;
}

function namesake({ others }: Desk, name: string): Pupil | undefined {
  return others.find((other) => nameKey(other.name) === nameKey(name));
}

/** Starting afresh under the same name would clear the tries at a homework. */
export function nameClash(desk: Desk, name: string): Words | undefined {
  if (!namesake(desk, name)) return undefined;
  return msg(
    "{name} already has work on this device, under “Earlier work”. If that is somebody else, add to your name.",
    { name },
  );
}

/** Comes before a lesson whose questions depend on the pupil. */
export function NameFirst({ desk, seat, onStart }: TurnProps & { onStart(): void }): VNode {
  const [name, setName] = useState(desk.pupil.name);

  function start(tidy: string): void {
    const known = namesake(desk, tidy);
    if (known) return seat(known);
    desk.change((present) => ({ ...present, name: tidy, seed: seedFor(tidy) }));
    onStart();
  }

  return (
    <div class="column">
      <p>
        {t("Some of these questions are yours alone. Your name brings them back on any device.")}
      </p>
      <NameForm name={name} onName={setName} onSubmit={start}>
        {t("Start // verb")}
      </NameForm>
    </div>
  );
}

export function NextPupil({ desk, seat, mode }: TurnProps & Pick<Lesson, "mode">): VNode | null {
  const [name, setName] = useState<string>();
  const { pupil } = desk;
  if (!hasBegun(pupil)) return null;
  // Nameless homework could be left behind and never answered for.
  const needsName = mode === "homework" && !pupil.seed && !pupil.handedIn;

  function leave(tidy: string): Words | void {
    const clash = nameClash(desk, tidy);
    if (clash) return clash;
    desk.change((present) => ({ ...present, name: tidy }));
    seat();
  }

  return (
    <>
      <Button
        class="quiet"
        icon="swap"
        aria-expanded={needsName ? name !== undefined : undefined}
        onClick={() => (needsName ? setName(name === undefined ? pupil.name : undefined) : seat())}
      >
        {t("Start afresh for somebody else")}
      </Button>
      {needsName && name !== undefined && (
        <NameForm
          label={t("First, whose work is this?")}
          name={name}
          onName={setName}
          onSubmit={leave}
        >
          {t("Keep it")}
        </NameForm>
      )}
    </>
  );
}

export function Earlier({ desk: { others }, seat }: TurnProps): VNode | null {
  if (others.length === 0) return null;
  return (
    <Fold title={t("Earlier work")} reading>
      <div class="row">
        {others.map((other) => (
          <Button icon={other.handedIn ? "tick" : undefined} onClick={() => seat(other)}>
            {other.name.trim() || t("No name, at step {step}", { step: other.step })}
          </Button>
        ))}
      </div>
    </Fold>
  );
}
