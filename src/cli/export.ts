import { copyFileSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { filesIn } from "../build/files.ts";
import { UsageError } from "./usage-error.ts";

const NAMED = 5;

/** Refuses a folder in which the site could not be written, or would be written through a link. */
function checkRoom(folder: string, path: string): void {
  for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) {
    const found = lstatSync(join(folder, parent), { throwIfNoEntry: false });
    if (found && !found.isDirectory()) {
      throw new UsageError(`${join(folder, parent)} is in the way: the site needs a folder there.`);
    }
  }
  if (lstatSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${join(folder, path)} is in the way: the site needs a file there.`);
  }
}

function wouldBeLost(source: string, target: string): boolean {
  const found = lstatSync(target, { throwIfNoEntry: false });
  return found ? !found.isFile() || !readFileSync(source).equals(readFileSync(target)) : false;
}

/** Copies the site into a folder, and returns how many files it has. It checks before it writes. */
export function exportSite(site: string, folder: string, force: boolean): number {
  const within = relative(site, folder);
  if (!within.startsWith("..") && !isAbsolute(within)) {
    throw new UsageError(`${folder} is inside the site itself. Choose another folder.`);
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UsageError(`${folder} is a file, not a folder.`);
  }

  const paths = filesIn(site);
  for (const path of paths) checkRoom(folder, path);
  const clashes = paths.filter((path) => wouldBeLost(join(site, path), join(folder, path)));
  if (clashes.length > 0 && !force) {
    const names = clashes.slice(0, NAMED).join(", ") + (clashes.length > NAMED ? ", …" : "");
    throw new UsageError(
      `Nothing was written: that would overwrite ${clashes.length} of the files in ${folder} (${names}). Choose another folder, or add --force.`,
    );
  }

  for (const path of paths) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    rmSync(target, { force: true });
    copyFileSync(join(site, path), target);
  }
  return paths.length;
}
