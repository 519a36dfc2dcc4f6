/** A widget, or a chapter's figure. */
export interface Exhibit {
  /** As a lesson's block names it. */
  readonly name: string;
  readonly title: string;
  /** More words to find it by. */
  readonly about?: string;
}

/** What the page gives the composer to build from, so that a search needs no figure's code. */
export interface Shelf {
  readonly groups: readonly { readonly title: string; readonly exhibits: readonly Exhibit[] }[];
  readonly lessons: readonly {
    readonly title: string;
    readonly summary: string;
    readonly source: string;
  }[];
}

/** Whether a lesson can hold a block of this name, other than prose and notes. */
export function isKnownBlock(shelf: Shelf, name: string): boolean {
  return name === "ask" || name === "exercise" || Boolean(exhibitNamed(shelf, name));
}

export function exhibitNamed({ groups }: Shelf, name: string): Exhibit | undefined {
  return groups.flatMap(({ exhibits }) => exhibits).find((exhibit) => exhibit.name === name);
}
