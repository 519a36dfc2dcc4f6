import { describeInBrowser } from "../support/browser.ts";
import { walkEverything } from "../support/walk.ts";

const STEPS = Number(process.env.STEPS ?? 600);

describeInBrowser("a long walk of random handling", () => walkEverything(STEPS, STEPS / 15));
