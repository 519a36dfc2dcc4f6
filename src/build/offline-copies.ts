import { zipSync } from "fflate";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { keepSite } from "../runtime/service-worker.ts";
import { filesIn } from "./files.ts";

const ZIP_NAME = "oddswap";
/** Only other sites ask for the cards that preview a link. */
const ONLINE_ONLY = /^previews\//;

/** The zip does not hold itself, so its pages are marked to hide the link to it. */
function asCopy([path, contents]: readonly [string, Buffer]): [string, Buffer] {
  if (!path.endsWith(".html")) return [path, contents];
  return [path, Buffer.from(String(contents).replace("<html ", "<html data-from-disk "))];
}

/** The two ways to keep the built site in `folder`: a service worker, and a zip. */
export function offlineCopies(folder: string): [string, string | Uint8Array][] {
  const paths = filesIn(folder).filter((path) => !ONLINE_ONLY.test(path));
  const files = paths.map(
    (path) => [`${ZIP_NAME}/${path}`, readFileSync(join(folder, path))] as const,
  );
  const hash = createHash("sha256");
  for (const [path, contents] of files) hash.update(path).update(contents);
  const release = hash.digest("hex").slice(0, 12);
  // A server's answer about rooms holds its addresses of the day, so it is never kept.
  const kept = paths.filter((path) => path !== "rooms.json");
  const worker = `(${keepSite})(self, "${release}", ${JSON.stringify(kept)})\n`;
  // An unpacked zip may be served, and can then be kept like any other copy.
  const zipped = [...files.map(asCopy), [`${ZIP_NAME}/offline.js`, Buffer.from(worker)]];
  return [
    ["offline.js", worker],
    [`${ZIP_NAME}.zip`, zipSync(Object.fromEntries(zipped))],
  ];
}
