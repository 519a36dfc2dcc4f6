import { execFileSync, spawnSync } from "node:child_process";
import type { Images } from "#maths/group/images.ts";

const GAP = process.env.GAP ?? "gap";

export const NO_GAP = "Install Debian's gap-core and gap-libs, or set GAP to the program.";

export function hasGap(): boolean {
  return !spawnSync(GAP, ["--version"], { input: "" }).error;
}

export function gapPermutation(images: Images): string {
  return `PermList([${Array.from(images, (image) => image + 1)}])`;
}

/** Runs a program in one GAP process. Each call of `Say(value)` in it gives one JSON value. */
export function runGap(program: string): unknown[] {
  const input = `SetPrintFormattingStatus("*stdout*", false);;
    Say := function(value) Print("=", String(value), "\\n"); end;;
    ${program}
    QUIT;`;
  const flags = ["-q", "-A", "--quitonbreak", "-o", "4g"];
  return execFileSync(GAP, flags, { input, encoding: "utf8", maxBuffer: 2 ** 26 })
    .split("\n")
    .filter((line) => line.startsWith("="))
    .map((line) => JSON.parse(line.slice(1)));
}
