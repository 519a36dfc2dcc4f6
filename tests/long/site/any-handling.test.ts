import { describeInBrowser } from "../../support/browser.ts";
import { walkEverything } from "../../support/walk.ts";

describeInBrowser("a short walk of random handling", () => walkEverything(32, 3));
