/** Long enough for the first screen to have the network to itself. */
const QUIET_MS = 4000;

/** Once the page has settled, fetches what its widgets will need later. */
export function fetchAheadWhenIdle(): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData || !location.protocol.startsWith("http")) return;
  function start(): void {
    import("#frame/fetch-ahead.ts").then(({ fetchAhead }) => fetchAhead(), wait);
  }
  function wait(): void {
    setTimeout(start, QUIET_MS);
  }
  if (document.readyState === "complete") wait();
  else addEventListener("load", wait);
}
