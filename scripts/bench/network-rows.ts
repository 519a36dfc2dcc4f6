import type { Page } from "playwright-core";
import type { Lab } from "./lab.ts";
import type { Row } from "./report.ts";
import { sideBySide } from "./side-by-side.ts";

const SLOW_LINK = { latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const CHAPTERS = ["impossible-challenge", "switches-and-cycles", "counting-jushbox"];

async function timeToLive(page: Page, address: string): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_LINK });
  await page.goto(address, { waitUntil: "commit" });
  const live = await page.waitForFunction(
    () => {
      const first = document.querySelector("main .figure");
      first?.scrollIntoView({ block: "nearest" });
      return first?.shadowRoot?.querySelector("[data-live]") && performance.now();
    },
    undefined,
    { polling: 10, timeout: 120_000 },
  );
  return (await live.jsonValue()) as number;
}

export async function networkRows(lab: Lab): Promise<Row[]> {
  const rows: Row[] = [];
  for (const chapter of CHAPTERS) {
    const measure = (page: Page, site: string): Promise<number> =>
      timeToLive(page, `${site}${chapter}/`);
    const work = `First live widget of \`${chapter}/\`, at 400 kbit/s and 400 ms`;
    rows.push(await sideBySide(lab, work, (own) => own.onNewPhone(measure)));
  }
  return rows;
}
