import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { findBrowser } from "../../scripts/chromium.ts";
import { serve } from "../../src/cli/serve.ts";
import { NAMES } from "../support/widgets.ts";

const FIREFOX = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);

it.runIf(FIREFOX || process.env.REQUIRE_BROWSERS)(
  "runs in Firefox, served and from disk",
  async () => {
    const { server, address } = await serve("dist", "127.0.0.1", 0);
    const browser = await launch({
      browser: "firefox",
      executablePath: FIREFOX,
      // Puppeteer turns off the rules for file:// that readers have on.
      extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    });
    onTestFinished(async () => {
      await browser.close();
      server.close();
    });
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const until = (test: string) => page.waitForFunction(test, { timeout: 90_000, polling: 100 });

    for (const site of [address, `${pathToFileURL(resolve("dist"))}/`]) {
      for (const name of NAMES) {
        await page.goto(`${site}embed/${name}/index.html`);
        await until(`document.querySelector("oddswap-${name}")?.result.status === "ready"`);
      }
      await page.goto(`${site}switches-and-cycles/index.html`);
      await until(`document.querySelector("oddswap-parity").result?.status === "ready"`);
      await until(`!document.querySelector(".fonts-later")`);
      const fonts = await page.evaluate(async () => {
        // Laying the page out starts any fonts that were waiting.
        document.body.getBoundingClientRect();
        const loaded: string[] = [];
        (await document.fonts.ready).forEach(
          ({ status, family }) => status === "loaded" && loaded.push(family),
        );
        return loaded.join();
      });
      for (const family of ["Source Serif", "Oddswap Sans", "KaTeX_Main"])
        expect(fonts).toContain(family);
    }
    expect(errors).toEqual([]);
  },
);
