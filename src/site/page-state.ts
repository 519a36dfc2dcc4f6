import type { State } from "#runtime/definition.ts";
import { WidgetElement } from "#runtime/element.ts";
import { filterState } from "#runtime/state.ts";
import { followAddress } from "./address.ts";

/*
 * The address holds `ID.ATTRIBUTE=text` for each widget that the reader has changed (`ID.` alone if
 * it has no attributes left), and `ID=N` for each prediction made. Stored links rely on this form.
 */

function stateOf(id: string, page: State): State | undefined {
  const own = Object.entries(page).filter(([key]) => key.startsWith(`${id}.`));
  if (own.length === 0) return undefined;
  return Object.fromEntries(own.map(([key, text]) => [key.slice(id.length + 1), text]));
}

function withState(id: string, state: State | undefined, page: State): State {
  const others = filterState(page, (key) => !key.startsWith(`${id}.`));
  if (!state) return others;
  const own = Object.entries(state).map(([name, text]) => [`${id}.${name}`, text]);
  return { ...others, ...(own.length > 0 ? Object.fromEntries(own) : { [`${id}.`]: "" }) };
}

export function rememberPageState(): void {
  const widgets = [...document.querySelectorAll("main [id]")].filter(
    (element) => element instanceof WidgetElement,
  );
  const guesses = [...document.querySelectorAll(".predict")].flatMap((prediction) =>
    [...prediction.querySelectorAll("input")].map((input, index) => ({
      input,
      id: prediction.id,
      number: String(index + 1),
    })),
  );
  // A tool that keeps its own work has the address to itself.
  if (widgets.length + guesses.length === 0) return;
  let page: State = {};

  const keepInAddress = followAddress((state) => {
    const before = page;
    page = state;
    for (const widget of widgets) {
      const saved = stateOf(widget.id, state);
      if (saved || stateOf(widget.id, before)) widget.restore(saved);
    }
    for (const { input, id, number } of guesses) input.checked = state[id] === number;
  });
  const keep = (next: State): void => keepInAddress((page = next));

  for (const widget of widgets) {
    widget.addEventListener("oddswap-state", (event) => {
      keep(withState(widget.id, (event as CustomEvent<State | undefined>).detail, page));
    });
  }
  for (const { input, id, number } of guesses) {
    input.addEventListener("change", () => keep({ ...page, [id]: number }));
  }
}
