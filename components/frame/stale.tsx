import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#words/message.ts";

/** Marks the picture as out of date. It stays on screen, and gives the cause while that is not. */
export function Stale({ message }: { message: string }): VNode {
  const label = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(true);

  useLayoutEffect(() => {
    const fault = label.current!.parentElement!.querySelector(".fault");
    const observer = new IntersectionObserver(
      (entries) => setInView(entries.at(-1)!.intersectionRatio > 0.5),
      { threshold: 0.5 },
    );
    if (fault) observer.observe(fault);
    return () => observer.disconnect();
  });

  return (
    <div ref={label} class="frame-stale">
      <p>
        {t("Out of date: this picture is not of your input")}
        {!isInView && <span aria-hidden="true">{message}</span>}
      </p>
    </div>
  );
}
