import { parseHTML } from "linkedom";
import { h, type ComponentType } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Host, Stage } from "./context.ts";

const { document } = parseHTML("<!doctype html><html><body></body></html>");

/** The contents of a widget's shadow root, as HTML that needs no script. */
export async function prerender(
  Frame: ComponentType<{ host: Host }>,
  widget: Pick<Host, "name" | "definition" | "state"> & { isTool?: boolean },
): Promise<string> {
  for (;;) {
    const styles = new Set<string>();
    const pending: Promise<unknown>[] = [];
    const stage: Stage = {
      site: "/",
      addStyles: (css) => void styles.add(css),
      still: { document, waitFor: (work) => void pending.push(work) },
    };
    const host: Host = {
      isTool: false,
      ...widget,
      stage,
      resets: 0,
      set() {},
      restore() {},
      publish() {},
    };
    const html = renderToString(h(Frame, { host }));
    if (pending.length === 0)
      return [...styles].map((css) => `<style>${css}</style>`).join("") + html;
    await Promise.all(pending);
  }
}
