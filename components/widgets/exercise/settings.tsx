import type { VNode } from "preact";
import { KINDS, LEVELS, TOPICS } from "#exercises/kinds.ts";
import { withSet } from "#exercises/progress.ts";
import { freshSeed } from "#exercises/seed.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Fold, Setup } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Select, Toggle } from "#ui/options.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { changeProgress, clearProgress } from "./store.ts";
import type { Exercise } from "./view.tsx";

const REWIND: Patch = { question: undefined };

export function newSet(): Patch {
  return { ...REWIND, seed: freshSeed(Math.random) };
}

interface SettingsProps {
  value: Exercise;
  /** With the student's code, if the set is their own. */
  seed: string;
  setName: string;
  isSaved: boolean;
  onClear(): void;
}

export function Settings({ value, seed, setName, isSaved, onClear }: SettingsProps): VNode {
  const { set, locked } = useWidget();
  const { kind, level, isOwn, compose } = value;

  function clear(forget: () => void): void {
    forget();
    onClear();
    set(REWIND);
  }

  return (
    <Fold title={locked ? "Your progress" : "Topic, level and progress"}>
      <Setup class="fields">
        <Select
          label="Topic"
          options={KINDS.map((name) => [name, TOPICS[name].title])}
          value={kind}
          onChange={(name) => set({ ...REWIND, kind: name })}
        />
        <Select
          label="Level"
          options={LEVELS.map((number) => [number, `${number}. ${TOPICS[kind].levels[number]}`])}
          value={level}
          onChange={(number) => set({ ...REWIND, level: number })}
        />
        {kind === "product" && (
          <Select
            label="Products go"
            options={COMPOSE_ORDERS.map((order) => [order, order.replaceAll("-", " ")])}
            value={compose}
            onChange={(order) => set({ compose: order })}
          />
        )}
      </Setup>
      <Setup class="fields">
        <Field
          attribute="seed"
          label="Seed"
          also={REWIND}
          note="The same seed gives the same questions."
        />
        <Field attribute="count" label="Questions" numeric />
      </Setup>
      <Setup>
        <Toggle checked={isOwn} onChange={(on) => set({ ...REWIND, "own-set": on || undefined })}>
          A different set for each student
        </Toggle>
        <Button icon="shuffle" onClick={() => set(newSet())}>
          New set
        </Button>
      </Setup>
      <p class="note">
        {isOwn && `Your own set has the seed “${seed}”. `}
        {isSaved
          ? "Your progress is kept in this browser."
          : "Your progress cannot be saved here, so it lasts until you leave the page."}
      </p>
      <Controls>
        <Button onClick={() => clear(() => changeProgress((stored) => withSet(stored, setName)))}>
          Clear this set
        </Button>
        <Button onClick={() => clear(clearProgress)}>Clear all progress</Button>
      </Controls>
    </Fold>
  );
}
