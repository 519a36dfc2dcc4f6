/** Thrown by a reading that needs code which is still on its way. */
export class NotYet extends Error {
  readonly arrival: Promise<unknown>;

  constructor(arrival: Promise<unknown>) {
    super();
    this.arrival = arrival;
  }
}

/** A module that is fetched when first used. Until it is here, using it throws `NotYet`. */
export function onDemand<Module>(load: () => Promise<Module>): () => Module {
  let module: Module | undefined;
  return () => {
    if (module) return module;
    throw new NotYet(load().then((loaded) => (module = loaded)));
  };
}

/** Reads, waiting for whatever code that takes. */
export async function whenReady<Value>(read: () => Value): Promise<Value> {
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof NotYet)) throw error;
      await error.arrival;
    }
  }
}
