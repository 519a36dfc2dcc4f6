import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const scratch = scratchFolder();

const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd });

async function installAndExport(name: string, source: string) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
  await run(project, join(project, "node_modules/.bin/oddswap"), "export", "site");
  const packages = readdirSync(join(project, "node_modules")).filter((entry) => entry[0] !== ".");
  const pages = filesIn(join(project, "site")).filter(
    (path) => !path.includes("/") || path.endsWith(".html"),
  );
  return { packages, pages };
}

const expected = () => ({
  packages: ["oddswap"],
  pages: filesIn("dist").filter((path) => !path.includes("/") || path.endsWith(".html")),
});

it("installs from a tarball, with no other package", async () => {
  // A copy without scripts, so that packing cannot rebuild the site under the other tests.
  const copy = join(scratch, "copy");
  for (const path of ["package.json", "dist", "lib"])
    cpSync(path, join(copy, path), { recursive: true });
  await run(copy, "npm", "pkg", "delete", "scripts.prepare");
  const { stdout } = await run(copy, "npm", "pack", "--json");
  expect(
    await installAndExport("from-tarball", join(copy, JSON.parse(stdout)[0].filename)),
  ).toEqual(expected());
});

// This one downloads and builds everything again, so only CI asks for it.
it.runIf(process.env.TEST_GIT_INSTALL && existsSync(".git"))(
  "installs from a git URL",
  async () => {
    expect(await installAndExport("from-git", `git+${pathToFileURL(process.cwd())}`)).toEqual(
      expected(),
    );
  },
  1_200_000,
);
