/** Keeps the list of sections at hand: it slides away as you read on, and back as you scroll up. */
function followSections(nav: HTMLElement): void {
  const menu = nav.querySelector("details")!;
  const links = [...nav.querySelectorAll<HTMLAnchorElement>("[href^='#']")];
  const hasBegun = ({ hash }: HTMLAnchorElement): boolean =>
    document.getElementById(decodeURIComponent(hash.slice(1)))!.getBoundingClientRect().top <
    innerHeight / 3;
  let before = scrollY;
  nav.dataset.follows = "";
  addEventListener("scroll", () => {
    const isStuck = nav.previousElementSibling!.getBoundingClientRect().bottom < -innerHeight / 4;
    // A jump to a heading is not a wish for the menu.
    const isLookingBack = scrollY < before && before - scrollY < innerHeight / 2;
    nav.toggleAttribute("data-away", isStuck && !isLookingBack && !menu.open);
    before = scrollY;
    const current = links.findLast(hasBegun);
    for (const link of links) link.setAttribute("aria-current", String(link === current));
  });
  addEventListener("click", ({ target }) => menu.contains(target as Node) || (menu.open = false));
  nav.addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
}

const GLOW = { outline: "0.15em solid #ffc933", scale: 1.1, zIndex: 1 };

/** An animation lights a tile without touching anything that the figure draws. */
function linkToPicture(words: HTMLAnchorElement): void {
  const figure = document.getElementById(words.hash.slice(1))!;
  const selector = words.dataset.tiles!.replace(/\d+/g, '[data-tile="$&"]').replaceAll(" ", ",");
  const tiles = (): Element[] => [...(figure.shadowRoot?.querySelectorAll(selector) ?? [])];
  let glows: Animation[] = [];
  function light(on: boolean): void {
    for (const glow of glows) glow.cancel();
    glows = on ? tiles().map((tile) => tile.animate(GLOW, { fill: "forwards" })) : [];
    words.toggleAttribute("data-lit", on);
  }
  for (const type of ["mouseenter", "focus"]) words.addEventListener(type, () => light(true));
  // Chosen words stay lit, because showing their picture may scroll them from under the pointer.
  for (const type of ["mouseleave", "blur"]) {
    words.addEventListener(type, () => light(document.activeElement === words));
  }
  words.addEventListener("click", (event) => {
    event.preventDefault();
    words.focus();
    tiles()[0]?.closest(".board")?.scrollIntoView({ block: "nearest" });
  });
  figure.addEventListener("pointermove", (event) => {
    const under = figure.shadowRoot?.elementFromPoint(event.clientX, event.clientY);
    words.toggleAttribute("data-lit", Boolean(under?.closest(selector)));
  });
  figure.addEventListener("mouseleave", () => words.removeAttribute("data-lit"));
}

export function aidReading(): void {
  document.querySelectorAll<HTMLElement>(".sections").forEach(followSections);
  document.querySelectorAll<HTMLAnchorElement>(".lit").forEach(linkToPicture);
}
