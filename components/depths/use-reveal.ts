import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import { prefersReducedMotion } from "#runtime/motion.ts";
import { useLazy } from "#runtime/use-lazy.ts";

const PACE_MS = 60;
const loadPlot = (): Promise<unknown> => import("#ui/chart/plot.ts");

/**
 * How many depths to show. A search outruns the eye, so its depths are let out one at a time, from
 * the moment that the widget comes into view. Until then all are shown, in case it is printed.
 * A new `search` begins again, unless it is `instant`. While the answer is hidden, only depth 0 is.
 */
export function useReveal(
  ref: RefObject<HTMLElement>,
  search: string,
  found: number,
  instant: boolean,
): number {
  const { answerHidden, stage } = useWidget();
  const [animates, setAnimates] = useState(false);
  const [, refresh] = useState({});
  const reveal = useMemo(() => ({ shown: 0 }), [search, answerHidden]);
  if (instant) reveal.shown = Infinity;
  const isWaiting = animates && !answerHidden && reveal.shown < found;
  // There is nothing to watch until the chart can be drawn.
  const plot = useLazy(loadPlot, isWaiting);
  const canAdvance = isWaiting && Boolean(plot.module ?? plot.retry);

  useLayoutEffect(() => {
    // An inert widget is a picture of itself, as in a gallery, and must not start out empty.
    if (prefersReducedMotion() || stage.element?.closest("[inert]")) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setAnimates(true);
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!canAdvance) return;
    const timer = setTimeout(() => {
      reveal.shown++;
      refresh({});
    }, PACE_MS);
    return () => clearTimeout(timer);
  }, [canAdvance, reveal, reveal.shown]);

  if (answerHidden) return 1;
  return animates ? reveal.shown : Infinity;
}
