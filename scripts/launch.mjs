// Every npm script starts here. It runs on Node 20, so it is JavaScript and imports no package.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const IS_WINDOWS = process.platform === "win32";
const NODE_HOME = join(ROOT, ".node");
const OWN_NODE = IS_WINDOWS ? join(NODE_HOME, "node.exe") : join(NODE_HOME, "bin", "node");
const INSTALLED = join(ROOT, "node_modules", ".installed-from");

const BUILD = ["scripts/build.ts", "--if-stale"];
const ASTRO = "node_modules/astro/bin/astro.mjs";
const VITEST = ["node_modules/vitest/vitest.mjs", "run"];
const ESLINT = "node_modules/eslint/bin/eslint.js";
const PRETTIER = "node_modules/prettier/bin/prettier.cjs";

/**
 * Each task is a list of Node command lines. The caller's arguments go to the last.
 * @type {Record<string, string[][]>}
 */
const TASKS = {
  start: [BUILD, ["lib/oddswap.js"]],
  test: [BUILD, [...VITEST, "--project=!long"]],
  "test:long": [BUILD, [...VITEST, "--project=long"]],
  build: [["scripts/build.ts"]],
  prepare: [BUILD],
  dev: [[ASTRO, "dev"]],
  bench: [BUILD, ["scripts/bench.ts"]],
  prove: [["scripts/prove.ts"]],
  fuzz: [["scripts/fuzz.ts"]],
  words: [["scripts/words.ts"]],
  lint: [[ESLINT, "--max-warnings=0"]],
  "dead-code": [["node_modules/knip/bin/knip.js", "--no-progress"]],
  typecheck: [[ASTRO, "check", "--minimumSeverity=warning"]],
  format: [[PRETTIER, "--write", "--log-level=warn", "."]],
  "format:check": [[PRETTIER, "--check", "."]],
};

const [task = "", ...args] = process.argv.slice(2);
/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };

/**
 * Resolves to the exit code, or to undefined if there is no such program.
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<number | undefined>}
 */
function run(program, words) {
  // `npm pack --json` shares its standard output with `prepare`.
  const output = task === "prepare" ? 2 : 1;
  const shell = IS_WINDOWS && program === "npm";
  const child = spawn(program, words, { cwd: ROOT, env, shell, stdio: [0, output, 2] });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => void child.kill(signal);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  return new Promise((resolve) => {
    child.on("error", () => resolve(undefined)).on("exit", (code) => resolve(code ?? 1));
  }).finally(() => process.off("SIGINT", forward).off("SIGTERM", forward));
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {Promise<string>} The path of a Node that is new enough. */
async function findNode() {
  if (parseInt(process.versions.node) >= 24) return process.execPath;
  if (existsSync(OWN_NODE)) return OWN_NODE;
  console.error(`Odd Swap is built with Node 24, and this is Node ${process.versions.node}.`);
  const create = ["create", "--yes", "--quiet", "--prefix", NODE_HOME];
  const source = ["--override-channels", "--channel", "conda-forge", "nodejs=24"];
  const code = await run("micromamba", [...create, ...source]);
  if (code === undefined)
    fail("Install Node 24 (or micromamba, to have it fetched) and try again.");
  if (code !== 0) {
    rmSync(NODE_HOME, { recursive: true, force: true });
    fail("micromamba could not fetch Node 24. Install Node 24 and try again.");
  }
  console.error("Fetched Node 24 into .node/.");
  return OWN_NODE;
}

/** @returns {Promise<void>} */
async function install() {
  const lock = readFileSync(join(ROOT, "package-lock.json"));
  const wanted = createHash("sha256").update(lock).digest("hex");
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === wanted) return;
  console.error("Installing packages…");
  // An outer `npm install -g` or `npm pack --dry-run` hands its flags down, and scripts would
  // bring `prepare` back here.
  const local = ["--global=false", "--location=project", "--dry-run=false", "--include=dev"];
  const code = await run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund", ...local]);
  if (code !== 0) fail("npm ci failed, for the reason above.");
  writeFileSync(INSTALLED, wanted);
}

const steps = TASKS[task] ?? fail(`There is no task “${task}”.`);
const node = await findNode();
const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
env[pathName] = dirname(node) + delimiter + env[pathName];
await install();
for (const step of steps) {
  const code = await run(node, step === steps.at(-1) ? [...step, ...args] : step);
  if (code !== 0) process.exit(code ?? 1);
}
