interface Standing {
  readonly board?: number[];
  readonly rows?: number;
  readonly cols?: number;
  readonly moveCount?: number;
  readonly solvable?: boolean;
}

/**
 * Notices that the reader is stuck on the home page's puzzle, and offers the story from their own
 * board. It is written into that page as text, so it can use nothing from outside itself.
 */
export function inviteToCheat(writeTiles: (tiles: number[]) => string): void {
  const [FAIR_TRY, FAIR_TRY_MS] = [16, 20_000];
  const puzzle = document.getElementById("challenge")!;
  const link = puzzle.querySelector<HTMLAnchorElement>(".invitation")!;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(isStuck: boolean): void {
    link.hidden = !isStuck;
    (link.previousElementSibling as HTMLElement).hidden = isStuck;
  }

  puzzle.addEventListener("oddswap-result", (event) => {
    const { board, rows, cols, moveCount, solvable } = (event as CustomEvent<Standing>).detail;
    if (!board || !moveCount || solvable || rows !== 4 || cols !== 4) {
      clearTimeout(timer);
      timer = undefined;
      return show(false);
    }
    link.search = `story.step=1&story.board=${writeTiles(board)}&story.slides=${moveCount}`;
    timer ??= setTimeout(() => show(true), FAIR_TRY_MS);
    if (moveCount >= FAIR_TRY) show(true);
  });
}
