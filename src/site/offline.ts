import { t } from "#words/message.ts";

/** Works the footer's button, which keeps the whole site in this browser or lets it go again. */
export async function offerOffline(): Promise<void> {
  const button = document.querySelector<HTMLButtonElement>(".keep-offline")!;
  const status = document.querySelector(".offline-status")!;
  const { site } = oddswapLoader;
  const ours = async (): Promise<ServiceWorkerRegistration | undefined> => {
    const found = await navigator.serviceWorker.getRegistration(site);
    return found?.scope === site ? found : undefined;
  };

  function show(isKept: boolean, news: string = ""): void {
    button.hidden = false;
    button.textContent = isKept ? t("Stop keeping it offline") : t("Keep for offline use");
    button.onclick = isKept ? drop : keep;
    status.textContent = news;
  }

  async function keep(): Promise<void> {
    button.onclick = null;
    status.textContent = t("Saving the notebook in this browser…");
    const failed = (): void =>
      show(
        false,
        t("It could not be saved. Check the connection and the free space, then try again."),
      );
    const registration = await navigator.serviceWorker.register(`${site}offline.js`).catch(failed);
    const worker = registration && (registration.installing ?? registration.active);
    if (!worker) return;
    worker.onstatechange = () => {
      if (worker.state === "redundant") failed();
      if (worker.state === "activated") show(true, t("It now works here without a network."));
    };
  }

  async function drop(): Promise<void> {
    const registration = await ours();
    if (registration?.active) registration.active.onstatechange = null;
    await registration?.unregister();
    const names = (await caches.keys()).filter((name) => name.startsWith(`${site} `));
    await Promise.all(names.map((name) => caches.delete(name)));
    show(false);
  }

  show(Boolean((await ours())?.active));
}
