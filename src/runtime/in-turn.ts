const waiting: (() => void)[] = [];

function serve(): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      const work = waiting.shift()!;
      if (waiting.length > 0) serve();
      work();
    }),
  );
}

/** Does some work just after a frame has been painted, one piece to a frame. */
export function inTurn(work: () => void, isFirst?: boolean): void {
  if (waiting[isFirst ? "unshift" : "push"](work) === 1) serve();
}
