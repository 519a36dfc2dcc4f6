import type { Browser, Page } from "playwright-core";
import { build, type Rolldown } from "vite";
import { serve } from "../../src/cli/serve.ts";
import { launchChromium } from "../chromium.ts";
import type * as InPage from "./in-page.ts";

declare global {
  /** What in-page.ts exports, inside a page of the lab. */
  const bench: typeof InPage;
}

export interface Lab {
  readonly version: string;
  /** Works in an empty page that has embed.js and `bench`, with nothing cached or compiled yet. */
  inNewPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result>;
  /** Works in a phone's new page, with nothing cached. It is given the site's address. */
  onNewPhone<Result>(work: (page: Page, site: string) => Promise<Result>): Promise<Result>;
  /** The same browser on another build of the site, if one was named. */
  readonly other?: Lab;
  close(): Promise<void>;
}

const SETTLING_TIME = 750;

async function bundleInPage(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2022",
      lib: { entry: "scripts/bench/in-page.ts", formats: ["iife"], name: "bench" },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

async function labOn(folder: string, browser: Browser, script: string): Promise<Lab> {
  const { server, address } = await serve(folder, "127.0.0.1", 0);
  return {
    version: browser.version(),
    async inNewPage(work) {
      const page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
      try {
        // Any file of the site that runs no script of its own will do as a starting point.
        await page.goto(`${address}licences.txt`);
        await page.setContent(`<!doctype html><script src="${address}embed.js"></script><body>`);
        await page.addScriptTag({ content: script });
        // Opening a page keeps the browser's other processes busy for longer than a fast search takes.
        await page.waitForTimeout(SETTLING_TIME);
        return await work(page);
      } finally {
        await page.close();
      }
    },
    async onNewPhone(work) {
      const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
      return work(page, address).finally(() => page.close());
    },
    close: async () => void server.close(),
  };
}

/** `against` is the folder of another build, to be measured beside this one. */
export async function openLab(against?: string): Promise<Lab> {
  const script = await bundleInPage();
  const browser = await launchChromium(["--enable-precise-memory-info"]);
  const own = await labOn("dist", browser, script);
  const other = against === undefined ? undefined : await labOn(against, browser, script);
  return {
    ...own,
    other,
    async close() {
      await Promise.all([browser.close(), own.close(), other?.close()]);
    },
  };
}
