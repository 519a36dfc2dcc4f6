import type { JSX } from "preact";
import { writeCycles } from "#maths/permutation/permutation.ts";
import type { Size } from "#maths/sliding/board.ts";
import { SizeFields } from "#puzzles/sliding/size-fields.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { Examples } from "#ui/examples.tsx";
import type { QuestionProps } from "./tools.tsx";

export function Menus({ question, also }: QuestionProps): JSX.Element {
  const { state } = useWidget();
  const { cycles } = question;
  // Cycles mean the same on any board that has their tiles, once the blank is written as 0.
  const carry = ({ rows, cols }: Size): Patch | undefined =>
    state.cycles?.trim() && cycles.flat().every((tile) => tile < rows * cols)
      ? { cycles: writeCycles(cycles) }
      : undefined;
  return (
    <div class="parity-texts">
      <Examples />
      <SizeFields problem={question} {...{ also, carry }} />
    </div>
  );
}
