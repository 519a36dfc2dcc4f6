import { useLayoutEffect, useState } from "preact/hooks";
import type { Followed } from "#cells/library/results.ts";
import { useWidget } from "#runtime/context.ts";
import type { WidgetElement } from "#runtime/element.ts";
import { ELEMENT_PREFIX } from "#runtime/state.ts";

type Found = Readonly<Record<string, Followed>>;

export function idsIn(source: string): string[] {
  const calls = source.replace(/#.*/g, "").matchAll(/result\s*\(\s*["“”„«]([^"“”»\n]*)["“”»]/g);
  return [...new Set([...calls].map(([, id]) => id!))];
}

/** Only our own widgets are ever found. In a lesson they have no ids, so a name means the nearest. */
function widgetFor(id: string, cell: Element): WidgetElement | undefined {
  const root = cell.getRootNode() as Document | ShadowRoot;
  const byId = root.getElementById?.(id);
  if (byId?.localName.startsWith(ELEMENT_PREFIX)) return byId as WidgetElement;
  if (!/^[a-z-]+$/.test(id)) return undefined;
  const named = [...root.querySelectorAll<WidgetElement>(ELEMENT_PREFIX + id)].filter(
    (one) => one !== cell,
  );
  const isAbove = (one: Element): boolean =>
    Boolean(one.compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING);
  return named.findLast(isAbove) ?? named[0];
}

function leadsTo(cell: Element, from: WidgetElement): boolean {
  const met = new Set([from]);
  for (const one of met) {
    if (one === cell) return true;
    const source = one.localName === cell.localName ? (one.state?.source ?? "") : "";
    for (const id of idsIn(source)) met.add(widgetFor(id, one) ?? one);
  }
  return false;
}

/** Nothing while any of them is still working. */
function look(ids: readonly string[], cell: Element): Found | undefined {
  const entries: [string, Followed][] = [];
  for (const id of ids) {
    const element = widgetFor(id, cell);
    if (!element || leadsTo(cell, element)) {
      entries.push([id, element ? "circular-result" : "no-result"]);
      continue;
    }
    const { result, localName } = element;
    if (result?.status === "working") return undefined;
    const widget = localName.slice(ELEMENT_PREFIX.length);
    entries.push([
      id,
      result?.status === "ready" ? { widget, result } : result ? "failed-result" : "no-result",
    ]);
  }
  return Object.fromEntries(entries);
}

const NONE: Found = {};

/** The results that a cell's `result("ID")` calls ask for, as they change. Nothing while it waits. */
export function useFollowed(source: string): Found | undefined {
  const { element } = useWidget().stage;
  const ids = idsIn(source);
  const key = JSON.stringify(ids);
  const [seen, setSeen] = useState<{ key: string; found?: Found }>();

  useLayoutEffect(() => {
    if (ids.length === 0) return;
    const root = element!.getRootNode();
    const watching = new AbortController();
    const update = (event?: Event): void => {
      if (watching.signal.aborted || event?.target === element) return;
      setSeen({ key, found: look(ids, element!) });
    };
    root.addEventListener("oddswap-result", update, { signal: watching.signal });
    // Asking a widget for its result may draw it, which must wait until this one is drawn.
    queueMicrotask(update);
    return () => watching.abort();
  }, [key]);

  return ids.length === 0 ? NONE : seen?.key === key ? seen.found : undefined;
}
