import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For an editor that holds a draft while it is mounted: calls `commit` as the reader turns to
 * anything outside `editor`, early enough for that action to see the result.
 */
export function useCommitFirst(editor: RefObject<Element>, commit: () => void): void {
  const latest = useRef(commit);
  latest.current = commit;

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const holds = (node: unknown): boolean => Boolean(editor.current?.contains(node as Node));
    let awaitsClick = false;

    function onAction(event: Event): void {
      const path = event.composedPath() as Element[];
      // A redraw between press and release could move a button from under the pointer.
      awaitsClick =
        event.type === "pointerdown" && path.some((node) => node.matches?.("a, button, summary"));
      if (!awaitsClick && editor.current && !path.includes(editor.current)) latest.current();
    }

    function onLeave({ target, relatedTarget, currentTarget }: FocusEvent): void {
      // A field keeps its place as the active element when it is the window that loses the focus.
      const hasLeft = !holds(relatedTarget) && !holds((currentTarget as ShadowRoot).activeElement);
      if (holds(target) && hasLeft && !awaitsClick) latest.current();
    }

    for (const type of ["pointerdown", "click", "keydown"]) {
      addEventListener(type, onAction, options);
    }
    editor.current?.getRootNode().addEventListener("focusout", onLeave as EventListener, options);
    return () => listening.abort();
  }, []);
}
