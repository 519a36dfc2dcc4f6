/** The little that is used of a service worker's scope, whose own types clash with the DOM's. */
interface Scope {
  readonly registration: ServiceWorkerRegistration;
  addEventListener(
    type: "install" | "activate" | "fetch",
    listener: (event: {
      readonly request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}

/**
 * Keeps one whole release for offline use. A new one is fetched in the background, counts only once
 * all of it has arrived, and takes over when the last old page is closed. This function is copied as
 * text into offline.js, so it may use nothing from outside its own body.
 */
export function keepSite(worker: Scope, release: string, paths: readonly string[]): void {
  const site = worker.registration.scope;
  const name = `${site} ${release}`;

  async function fill(): Promise<void> {
    const cache = await caches.open(name);
    const left = [...paths];
    async function fetchSome(): Promise<void> {
      for (let path = left.pop(); path; path = left.pop()) {
        // An install that the network cut short carries on from where it stopped.
        if (await cache.match(site + path)) continue;
        const response = await fetch(`${site}${path}?${release}`, { cache: "no-store" });
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        // Rebuilt, because a page may not be answered with a response that was redirected.
        await cache.put(site + path, new Response(await response.blob()));
      }
    }
    await Promise.all(Array.from({ length: 4 }, fetchSome));
  }

  async function dropOthers(): Promise<void> {
    const others = (await caches.keys()).filter(
      (key) => key.startsWith(`${site} `) && key !== name,
    );
    await Promise.all(others.map((key) => caches.delete(key)));
  }

  worker.addEventListener("install", (event) => event.waitUntil(fill()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
  worker.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/[?#].*/s, "").replace(/\/$/, "/index.html");
    const kept = caches.match(address, { cacheName: name });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  });
}
