import { CHROMIUM, NO_CHROMIUM } from "../../scripts/chromium.ts";

/** Says what will be skipped, and why. */
export default function setup(project) {
  // Every project inherits this file, and one of them is enough.
  if (!project.isRootProject()) return;
  if (!process.env.REFERENCE_DIR) {
    console.warn("The tests against published data are skipped. Set REFERENCE_DIR to its folder.");
  }
  if (CHROMIUM) return;
  if (process.env.REQUIRE_BROWSERS) throw new Error(`No browser was found. ${NO_CHROMIUM}`);
  console.warn(`The browser tests are skipped. ${NO_CHROMIUM}`);
}
