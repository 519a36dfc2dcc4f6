/** A network can return without the browser noticing that it had gone. */
const RETRY_MS = 10_000;

/** Calls back once, when a failed download is worth trying again. Returns a way to stop waiting. */
export function whenOnline(callback: () => void): () => void {
  const timer = setTimeout(arrive, RETRY_MS);
  function stop(): void {
    clearTimeout(timer);
    removeEventListener("online", arrive);
  }
  function arrive(): void {
    stop();
    callback();
  }
  addEventListener("online", arrive);
  return stop;
}
