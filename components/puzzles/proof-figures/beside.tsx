import type { ComponentChildren, VNode } from "preact";
import { useStyles } from "#runtime/styles.ts";
import css from "./proof-figures.css?inline";

interface BesideProps {
  picture: ComponentChildren;
  /** For a picture too low and wide to have anything beside it. */
  stacked?: boolean;
  children: ComponentChildren;
}

/** A picture at its own width, with words in the room that is left, or else underneath. */
export function Beside({ picture, stacked, children }: BesideProps): VNode {
  useStyles(css);
  return (
    <div class="beside" data-stacked={stacked || undefined}>
      <div class="picture">{picture}</div>
      <div class="column">{children}</div>
    </div>
  );
}
