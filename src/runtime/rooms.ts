import { readStored, writeStored } from "./storage.ts";

const CHOSEN = "oddswap-pupils-site";

/**
 * Where other devices reach the site's server, if it can hold a live class. Only its own computer
 * is told of any address. Undefined if it did not answer.
 */
export async function askServer(site: string): Promise<readonly string[] | false | undefined> {
  // A disk has no server, and another site's page may not ask.
  if (!site.startsWith("http") || !site.startsWith(`${origin}/`)) return false;
  try {
    const text = await (await fetch(`${site}rooms.json`)).text();
    return text.startsWith("[") && (JSON.parse(text) as string[]);
  } catch {
    return undefined;
  }
}

/** Of a laptop's addresses, the one that the teacher has found to work, or else the likeliest. */
export function bestSite(sites: readonly string[]): string | undefined {
  return sites.find((site) => site === readStored(CHOSEN)) ?? sites[0];
}

export function chooseSite(site: string): void {
  writeStored(CHOSEN, site);
}
