/** A change further back than this is forgotten. */
const MEMORY = 200;

/** What came before the present, and what has been undone. It knows nothing of widgets. */
export class Timeline<Moment> {
  #past: Moment[] = [];
  #future: Moment[] = [];
  #run?: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes that `moment` has been left. Changes in a row with the same `run` are undone as one. */
  leave(moment: Moment, run?: unknown): void {
    if (!run || run !== this.#run) this.#past = [...this.#past, moment].slice(-MEMORY);
    this.#future = [];
    this.#run = run;
  }

  /** The moment to go back to, if one is remembered. Either way `present` can be redone. */
  undo(present: Moment): Moment | undefined {
    this.#run = undefined;
    this.#future.push(present);
    return this.#past.pop();
  }

  redo(present: Moment): Moment | undefined {
    this.#run = undefined;
    this.#past.push(present);
    return this.#future.pop();
  }
}
