import type { ComponentChildren, VNode } from "preact";

interface ListingProps {
  readonly label: string;
  readonly heads: readonly string[];
  /** The rows. */
  readonly children: ComponentChildren;
}

/** A table that may be long, so it scrolls in a box that the keyboard can reach. */
export function Listing({ label, heads, children }: ListingProps): VNode {
  return (
    <div class="scrolls" style={{ maxHeight: "16em" }} role="group" aria-label={label} tabIndex={0}>
      <table style={{ width: "100%" }}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
