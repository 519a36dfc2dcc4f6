/** Paper cannot be unfolded, so folded passages are opened while the page prints. */
export function unfoldForPrint(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll<HTMLDetailsElement>("details.in-depth:not([open])")];
    for (const passage of folded) passage.open = true;
  });
  addEventListener("afterprint", () => {
    for (const passage of folded) passage.open = false;
  });
}

/** Older browsers do not open a folded passage for a link that points inside it. */
export function unfoldForLinks(): void {
  function unfold(): void {
    const target = document.querySelector("details:not([open]) :target");
    if (!target) return;
    target.closest("details")!.open = true;
    target.scrollIntoView();
  }
  addEventListener("hashchange", unfold);
  addEventListener("load", unfold);
}
