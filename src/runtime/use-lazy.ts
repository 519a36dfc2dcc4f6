import { useLayoutEffect, useState } from "preact/hooks";
import { useStage } from "./context.ts";
import { whenOnline } from "./network.ts";

export interface Lazy<Module> {
  readonly module?: Module;
  /** Present when the download failed. It is also tried again unasked. */
  readonly retry?: () => void;
}

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** Code that is fetched once it is `wanted`. `load` must be the same function on every render. */
export function useLazy<Module>(load: () => Promise<Module>, wanted: boolean = true): Lazy<Module> {
  const { still } = useStage();
  const [outcome, setOutcome] = useState<{ load: unknown; failed: boolean }>();
  const missing = wanted && !loaded.has(load);
  const failure = missing && outcome?.load === load && outcome.failed ? outcome : undefined;
  const fetch = async (): Promise<unknown> => loaded.set(load, await load());

  useLayoutEffect(() => {
    const attempt = (): void =>
      void fetch().then(
        () => setOutcome({ load, failed: false }),
        () => setOutcome({ load, failed: true }),
      );
    if (failure) return whenOnline(attempt);
    if (missing) attempt();
  }, [load, missing, failure]);

  if (missing) still?.waitFor(fetch());
  return {
    module: loaded.get(load) as Module | undefined,
    retry: failure && (() => setOutcome(undefined)),
  };
}
