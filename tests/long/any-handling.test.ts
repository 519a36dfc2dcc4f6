import { describeInBrowser } from "../support/browser.ts";
import { walkEverything } from "../support/walk.ts";

/** Enough for a few minutes. Set `STEPS` and `SEED` to walk further, or another way. */
const STEPS = Number(process.env.STEPS ?? 120);

describeInBrowser("a long walk of random handling", () => walkEverything(STEPS, STEPS / 15));
