import { defineConfig } from "vitest/config";

const project = (name, include, exclude = []) => ({
  extends: true,
  test: { name, include: [`${include}/**/*.test.ts`], exclude },
});

export default defineConfig({
  test: {
    // Time limits only catch hangs. Speed is measured by the benchmark.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    setupFiles: ["tests/support/seed.ts"],
    projects: [
      project("unit", "tests", ["tests/browser/**", "tests/long/**"]),
      project("browser", "tests/browser"),
      project("long", "tests/long"),
    ],
    globalSetup: "tests/support/notices.ts",
  },
});
