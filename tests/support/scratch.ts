import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** An empty folder, which goes after the file's tests. Within a test, give it `onTestFinished`. */
export function scratchFolder(after: (remove: () => void) => void = afterAll) {
  const folder = mkdtempSync(join(tmpdir(), "oddswap-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
