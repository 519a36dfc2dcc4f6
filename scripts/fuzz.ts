// Usage: npm run fuzz -- [COUNT] [READER...]. SEED in the environment chooses other inputs.
import { formatNumber } from "#words/format.ts";
import { fuzz } from "./fuzzing/run.ts";
import { TARGETS } from "./fuzzing/targets.ts";

const FAILURES_SHOWN = 8;

// Most inputs are refused, and recording a stack for each would take most of the time.
Error.stackTraceLimit = 0;

const words = process.argv.slice(2);
const count = /^[1-9]\d*$/.test(words[0] ?? "") ? Number(words.shift()) : 100_000;
const known = Object.keys(TARGETS);
if (words.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run fuzz -- [COUNT] [READER...]\nReaders: ${known.join(", ")}`);
  process.exit(2);
}

for (const name of words.length > 0 ? words : known) {
  const { read, refused, failures } = fuzz(TARGETS[name]!, count, process.env.SEED ?? "1880");
  const figures = [read, refused, failures.length].map((figure) =>
    formatNumber(figure).padStart(9),
  );
  console.log(`${name.padEnd(16)} ${figures[0]} read ${figures[1]} refused ${figures[2]} failed`);
  const shortest = failures.toSorted((a, b) => a.text.length - b.text.length);
  for (const { text, fault } of shortest.slice(0, FAILURES_SHOWN)) {
    console.log(`  ${JSON.stringify(text)}\n    ${fault}`);
  }
  if (failures.length > 0) process.exitCode = 1;
}
