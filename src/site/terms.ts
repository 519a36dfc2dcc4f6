const MARGIN = 8;

function show(definition: HTMLElement): void {
  definition.hidden = false;
  definition.style.translate = "";
  const { right, bottom, height } = definition.getBoundingClientRect();
  const term = definition.parentElement!.getBoundingClientRect();
  const across = Math.min(0, document.body.clientWidth - MARGIN - right);
  // With no room beneath the term, it goes above. On a phone, an overhang inflates `innerHeight`.
  const isLow = bottom + MARGIN > document.documentElement.clientHeight;
  const down = isLow && term.top > height ? term.top - bottom : 0;
  definition.style.translate = `${across}px ${down}px`;
}

/** Shows a glossary term's definition on hover, on focus and on a first tap. */
export function showDefinitions(): void {
  for (const term of document.querySelectorAll<HTMLElement>(".term")) {
    const definition = term.querySelector<HTMLElement>("[role=tooltip]")!;
    const hide = (): void => void (definition.hidden = true);
    let isFirstTap = false;

    term.addEventListener("pointerenter", (event) => {
      if (event.pointerType === "mouse") show(definition);
    });
    term.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hide());
    term.addEventListener("pointerdown", (event) => {
      isFirstTap = event.pointerType !== "mouse" && definition.hidden === true;
    });
    term.addEventListener("click", (event) => {
      if (!isFirstTap) return;
      isFirstTap = false;
      event.preventDefault();
      show(definition);
    });
    term.addEventListener("focusin", () => show(definition));
    term.addEventListener("focusout", hide);
    addEventListener("pointerdown", (event) => term.contains(event.target as Node) || hide());
    addEventListener("keydown", (event) => event.key === "Escape" && hide());
  }
}
