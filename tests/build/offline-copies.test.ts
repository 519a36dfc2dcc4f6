import { strFromU8, unzipSync } from "fflate";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { writeFiles } from "../../src/build/files.ts";
import { offlineCopies } from "../../src/build/offline-copies.ts";

it("marks the pages in the zip, so that they hide the link to it", () => {
  const folder = mkdtempSync(join(tmpdir(), "oddswap-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, [["index.html", '<html lang="en-GB">']]);
  const zip = new Map(offlineCopies(folder)).get("oddswap.zip") as Uint8Array;
  expect(strFromU8(unzipSync(zip)["oddswap/index.html"]!)).toContain("<html data-from-disk ");
});
