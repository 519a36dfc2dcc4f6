import type { VNode } from "preact";
import { NAME_LIMIT, type Pupil } from "#classroom/pupil.ts";
import { cleared } from "#classroom/rules.ts";
import { WhereKept, Who } from "#classroom-ui/who.tsx";
import { seedOf } from "#exercises/set.ts";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { t } from "#words/message.ts";
import type { Exercise, Sitting } from "./use-sitting.ts";

/** Says so in plain view if nothing can be saved. An own set then comes from the pupil's name. */
export function Unsaved({ sitting }: { sitting: Sitting }): VNode | null {
  const { turn, person, isByName } = sitting;
  const asksName = isByName && Object.keys(turn.pupil.works).length === 0;
  if (turn.isSaved && !asksName) return null;
  const rename = (name: string): void => person.change((present) => ({ ...present, name }));
  return (
    <div class="controls exercise-unsaved">
      {!turn.isSaved && (
        <p role="status">
          {t("Your progress cannot be saved here, so it lasts until you leave the page.")}
        </p>
      )}
      {asksName && (
        <label>
          <span class="label">
            {t("Type your name first, to get your own questions each time")}
          </span>
          <input
            type="text"
            autocomplete="off"
            maxLength={NAME_LIMIT}
            value={person.pupil.name}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
      )}
    </div>
  );
}

/** Brings back what was cleared. The view holds these, so that closing the fold does not lose them. */
export type Undo = () => void;

interface KeepingProps {
  value: Exercise;
  sitting: Sitting;
  undos: readonly Undo[];
  setUndos(undos: readonly Undo[]): void;
}

/** Whose work is kept, and the ways to put it aside. */
export function Keeping({ value, sitting, undos, setUndos }: KeepingProps): VNode {
  const { turn, person } = sitting;
  const { pupil } = turn;
  const { set } = useWidget();

  function clear(isAll: boolean): void {
    const { widgets } = person.pupil;
    const clearing = { at: String(Date.now()) };
    const restored = (now: Pupil): Pupil => ({ ...pupil, works: { ...pupil.works, ...now.works } });
    const undo = (): void => {
      if (isAll) person.change((present) => ({ ...present, widgets }));
      turn.change(restored);
    };
    if (isAll) person.change((present) => ({ ...present, widgets: { ...widgets, clearing } }));
    else turn.change((now) => ({ ...cleared(now), widgets: { clearing } }));
    setUndos([undo, ...undos]);
    if (sitting.number > 1) set({ question: 1 });
  }

  function undo(): void {
    for (const own of undos) own();
    setUndos([]);
  }

  return (
    <>
      {pupil.seed && (
        <p class="note">
          {t("Your own set has the seed “{seed}”.", { seed: seedOf(value, pupil.seed) })}
        </p>
      )}
      {!value.isHomework && <WhereKept turn={turn} />}
      {!value.isHomework && (
        <Controls>
          <Button onClick={() => clear(false)}>{t("Clear this set")}</Button>
          <Button onClick={() => clear(true)}>{t("Clear all progress")}</Button>
          {undos.length > 0 && (
            <Button icon="undo" onClick={undo}>
              {t("Undo")}
            </Button>
          )}
          <p class="note" role="status">
            {undos.length > 0 && t("Cleared. Homework and other pupils’ work are never cleared.")}
          </p>
        </Controls>
      )}
      <Who key={pupil.id} turn={person} />
    </>
  );
}
