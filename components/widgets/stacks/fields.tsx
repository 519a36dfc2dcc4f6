import type { VNode } from "preact";
import { shareEvenly } from "#maths/counting/colourings.ts";
import { readCapacities, readPieces } from "#readers/counting/read.ts";
import { plural } from "#words/format.ts";
import { InputError } from "#readers/text/input-error.ts";
import { Setup } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import type { Patch } from "#runtime/definition.ts";
import type { StacksValue } from "./read.ts";

/** A table of another shape is shown complete, with its answer picked. */
const AFRESH: Patch = { cell: undefined, filled: undefined };

/** Half-typed text has no value yet. The field itself will say what is wrong with it. */
function attempt<Value>(reader: (text: string) => Value, text: string): Value | undefined {
  try {
    return reader(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function capacityNote(listed: readonly number[], stacks: number): string | undefined {
  if (listed.length === 1) return undefined;
  if (listed.length > stacks) return `Only ${plural(stacks, "stack")} in use.`;
  if (listed.length === stacks) return "One for each stack.";
  return `Further stacks hold ${listed.at(-1)} too.`;
}

/** Pieces and colours must agree, so typing in either field rewrites the other. */
export function Fields({ value }: { value: StacksValue }): VNode {
  const { pieces, colours, capacities } = value.problem;
  const stacks = capacities.length;

  function withPieces(text: string): Patch {
    const typed = attempt(readPieces, text) ?? pieces;
    const shares = typed === pieces ? colours : shareEvenly(typed, colours.length);
    return { ...AFRESH, colours: shares.join(",") };
  }

  function withColours(text: string): Patch {
    return { ...AFRESH, pieces: text.trim() === "" ? pieces : undefined };
  }

  function withCapacity(text: string): Patch {
    const isList = (attempt(readCapacities, text)?.length ?? 0) > 1;
    return isList ? { ...AFRESH, stacks: undefined } : { stacks };
  }

  return (
    <Setup class="fields">
      <Field attribute="pieces" label="Pieces" shown={`${pieces}`} also={withPieces} numeric />
      <Field attribute="stacks" label="Stacks" shown={`${stacks}`} also={AFRESH} numeric />
      <Field
        attribute="capacity"
        label="Capacity"
        also={withCapacity}
        note={capacityNote(value.listed, stacks)}
      />
      <Field
        attribute="colours"
        label="Of each colour"
        shown={colours.join(",")}
        also={withColours}
      />
    </Setup>
  );
}
