/** Lets whatever fell due during the frame go first. */
const BREATH_MS = 5;

const waiting: (() => void)[] = [];

function serve(): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      const work = waiting.shift()!;
      if (waiting.length > 0) serve();
      work();
    }, BREATH_MS),
  );
}

/** Does some work just after a frame has been painted, one piece to a frame. */
export function inTurn(work: () => void, isFirst?: boolean): void {
  if (waiting[isFirst ? "unshift" : "push"](work) === 1) serve();
}
