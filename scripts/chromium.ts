import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The path in the environment variable `setting`, or else the first of `names` on PATH. */
export function findBrowser(setting: string, names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] || candidates.find(existsSync);
}

// The headless shell has no browser window to draw, and opens pages several times as fast.
export const CHROMIUM = findBrowser("CHROMIUM", [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
]);
export const NO_CHROMIUM = "Put Chromium on PATH, or set CHROMIUM to its path.";

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}
