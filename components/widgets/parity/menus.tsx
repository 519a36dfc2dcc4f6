import type { JSX } from "preact";
import { Examples } from "#ui/examples.tsx";
import type { ProblemProps } from "#puzzles/sliding/fields.tsx";
import { SizeFields } from "#puzzles/sliding/size-fields.tsx";

export function Menus(props: ProblemProps): JSX.Element {
  return (
    <div class="parity-texts">
      <Examples />
      <SizeFields {...props} />
    </div>
  );
}
