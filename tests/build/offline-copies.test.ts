import { strFromU8, unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { writeFiles } from "../../src/build/files.ts";
import { offlineCopies } from "../../src/build/offline-copies.ts";
import { scratchFolder } from "../support/scratch.ts";

it("marks the pages in the zip, so that they hide the link to it", () => {
  const folder = scratchFolder(onTestFinished);
  writeFiles(folder, [["index.html", '<html lang="en-GB">']]);
  const zip = new Map(offlineCopies(folder)).get("oddswap.zip") as Uint8Array;
  expect(strFromU8(unzipSync(zip)["oddswap/index.html"]!)).toContain("<html data-from-disk ");
});

it("does not keep a server's answer about rooms", () => {
  const folder = scratchFolder(onTestFinished);
  writeFiles(folder, [
    ["index.html", ""],
    ["rooms.json", "false"],
  ]);
  expect(new Map(offlineCopies(folder)).get("offline.js")).toContain('["index.html"]');
});
