export type Direction = "next" | "back";

/** Clickers send Page Down and Page Up, or the arrows, which a board or a field may want more. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  const path = event.composedPath() as Element[];
  if (event.defaultPrevented || path.some((node) => node.localName === "dialog")) return undefined;
  const isField = path[0]!.matches?.("input, textarea, select");
  if (event.key === "PageDown" || (event.key === "ArrowRight" && !isField)) return "next";
  if (event.key === "PageUp" || (event.key === "ArrowLeft" && !isField)) return "back";
  return undefined;
}

/** The step buttons of one widget in the order of pressing: its steps, its guests', its answer. */
function buttonsIn(root: ParentNode, direction: Direction): HTMLElement[] {
  const usable = (mark: string): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(
      `[data-step="${mark}"]:not(:disabled, [aria-disabled="true"])`,
    ),
  ];
  const guests = [...root.querySelectorAll("[data-nested]")].flatMap((guest) =>
    guest.shadowRoot && guest.getClientRects().length > 0 ? [guest.shadowRoot] : [],
  );
  if (direction === "back") guests.reverse();
  return [
    ...usable(direction),
    ...guests.flatMap((guest) => buttonsIn(guest, direction)),
    ...usable(`${direction}-last`),
  ];
}

/** Presses the first button marked `data-step` that can act, and says whether there was one. */
export function press(root: ParentNode, direction: Direction): boolean {
  const [button] = buttonsIn(root, direction);
  button?.click();
  return Boolean(button);
}
