import { globSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { hasReference, reference } from "./support/reference.ts";

it.skipIf(!hasReference)("leaves no file of published data unread", () => {
  const tests = globSync("tests/**/*.ts").map((path) => readFileSync(path, "utf8"));
  const files = readdirSync(process.env.REFERENCE_DIR!).filter((name) => name.endsWith(".json"));
  expect(files).not.toEqual([]);
  for (const name of files) expect(Object.keys(reference(name)), name).not.toEqual([]);
  expect(files.filter((name) => !tests.some((test) => test.includes(`"${name}"`)))).toEqual([]);
});
