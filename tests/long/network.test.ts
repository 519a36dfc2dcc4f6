import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { filesIn, writeFiles } from "../../src/build/files.ts";
import { serve } from "../../src/cli/serve.ts";
import {
  describeInBrowser,
  newPage,
  PHONE,
  settled,
  siteAddress,
  wake,
} from "../support/browser.ts";
import { embedScript, openHost } from "../support/host.ts";
import { scratchFolder } from "../support/scratch.ts";
import { CHAPTERS } from "../support/widgets.ts";

/** A copy of the site that can be deployed again, with every script renamed and the old ones gone. */
async function deploy() {
  const folder = scratchFolder(onTestFinished);
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith(".zip") });
  const { server, address } = await serve(folder, "127.0.0.1", 0);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  function again() {
    const renamed = (text: string) =>
      text.replace(/(?<![\w-])([\w-]{7,8})\.js\b/g, (whole, name) =>
        ["notebook", "offline"].includes(name) ? whole : `${name}2.js`,
      );
    for (const path of filesIn(folder).filter((own) => /\.(js|html)$/.test(own))) {
      const text = readFileSync(join(folder, path), "utf8");
      rmSync(join(folder, path));
      const next = path === "offline.js" ? text.replace(/(self, ")/, "$1next") : text;
      writeFiles(folder, [[renamed(path), renamed(next).replace("<title>", "<title>New: ")]]);
    }
  }
  return { address, again, stop };
}

describeInBrowser("a school's network", () => {
  it.each(CHAPTERS)(
    "carries the first screen of %s in 228 kB, with a tenth to spare",
    async (route) => {
      const page = await newPage(PHONE);
      const paths = new Set<string>();
      page.on(
        "request",
        (request) => request.url().startsWith("http") && paths.add(new URL(request.url()).pathname),
      );
      // Time stands still, so that nothing is fetched ahead.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await page.goto(`${siteAddress()}${route}index.html`, { waitUntil: "networkidle" });
      await page.evaluate(() => document.fonts.ready);
      await page.waitForTimeout(500);
      const sizes = [...paths].map((path) => gzipSync(readFileSync(`dist${path}`)).length);
      expect([...paths].join()).toContain(".woff2");
      expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(228_000 * 0.9);
    },
  );

  it("lets the fonts wait for the scripts on a slow link, and then fetches them", async () => {
    const page = await newPage(PHONE);
    await page.addInitScript("delete document.referrer");
    const fonts: string[] = [];
    page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url()));
    let release = () => {};
    const stalled = new Promise<void>((resolve) => (release = resolve));
    await page.route(/notebook\.js/, (route) => stalled.then(() => route.continue()));
    await page.route(/cycles\/$/, (route) => void setTimeout(() => route.continue(), 400));
    await page.goto(`${siteAddress()}switches-and-cycles/`, { waitUntil: "commit" });
    await page.locator("footer.colophon").waitFor();
    await page.waitForFunction(() => performance.getEntriesByType("paint").length > 0);
    expect(fonts).toEqual([]);
    release();
    for (const face of ["source-serif", "source-sans", "KaTeX_Main"])
      await expect.poll(() => fonts.join()).toContain(face);
  });

  it("wakes every figure after the network has dropped", async () => {
    const page = await newPage(PHONE);
    let latest = 0;
    page.on("request", () => (latest = Date.now()));
    await page.goto(`${siteAddress()}counting-jushbox/`);
    await expect.poll(() => Date.now() - latest, { timeout: 120_000 }).toBeGreaterThan(6000);
    await page.context().setOffline(true);
    const ids = await page.locator("main .figure").evaluateAll((all) => all.map(({ id }) => id));
    for (const id of ids) expect((await settled(await wake(page, id))).status, id).toBe("ready");
  });

  it("keeps an embed, and what was done in it, across a redeploy", async () => {
    const site = await deploy();
    const script = embedScript().replace(siteAddress(), site.address);
    const { page } = await openHost(`${script}<oddswap-parity></oddswap-parity>`);
    const parity = page.locator("oddswap-parity");
    await settled(parity);
    site.again();
    await parity.getByLabel("Board", { exact: true }).fill("[[1, 2], [0, 3]]");
    await page.evaluate(() => document.body.append(document.createElement("oddswap-stacks")));
    const status = (tag: string) => page.locator(tag).evaluate((own: any) => own.result);
    await expect.poll(() => status("oddswap-stacks")).toMatchObject({ status: "ready" });
    await expect.poll(() => status("oddswap-parity")).toMatchObject({ board: [1, 2, 0, 3] });
  });

  it("moves a cached tool, and a pupil's language, to a new release", async () => {
    const site = await deploy();
    const [story, lesson] = [await newPage(), await newPage()];
    await lesson.goto(`${site.address}embed/lesson/`);
    await settled(lesson.locator("oddswap-lesson"));
    // As from a cache: the page and its first script are old, and the rest is asked for afterwards.
    await story.route(/\.js$/, (route) =>
      route.request().url().endsWith("/notebook.js") ? route.continue() : route.abort(),
    );
    await story.goto(`${site.address}story/`);
    await story.getByText("widget could not be loaded").waitFor();
    site.again();
    await story.unrouteAll();
    await story.locator("[data-live] .story").waitFor();

    await lesson.getByText("English · ").click();
    await lesson.getByRole("radio", { name: "Українська" }).click();
    await lesson.getByText(/^Крок 1/).waitFor();
  });

  it("shows that a language is on its way, and takes it up after a failure", async () => {
    const page = await newPage();
    const { promise: given, resolve } = Promise.withResolvers<void>();
    await page.route("**/scripts/uk/*", (route) => given.then(() => route.abort()));
    await openHost(embedScript(), { page });
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        "beforeend",
        '<oddswap-lesson lang="uk"><a href="#">Ours</a></oddswap-lesson>',
      ),
    );
    await page.getByText("Still loading.").waitFor();
    expect(await page.getByRole("link", { name: "Ours" }).isVisible()).toBe(true);
    resolve();
    await page.getByText("That language could not be loaded.").waitFor();
    await page.unrouteAll();
    await page.getByText(/^Крок 1/).waitFor();
  });

  it("leaves no notice over a widget whose scripts came late", async () => {
    const page = await newPage();
    await page.route("**/scripts/**", async (route) => {
      await new Promise((late) => setTimeout(late, 1500));
      await route.continue();
    });
    const query = new URLSearchParams({ lang: "es", board: "Mine: [[1, 2], [0, 3]]" });
    await page.goto(`${siteAddress()}embed/parity/?${query}`);
    expect((await settled(page.locator("oddswap-parity"))).status).toBe("ready");
    expect(await page.getByText(/Loading|Cargando|cargando/).count()).toBe(0);
  });

  it("keeps the site for offline use, and changes release only between visits", async () => {
    const site = await deploy();
    const page = await newPage();
    await page.goto(`${site.address}sources/`);
    await page.locator("footer").scrollIntoViewIfNeeded();
    await page.getByRole("button", { name: "Keep for offline use" }).click();
    await page.getByText("It now works here without a network.").waitFor();

    site.again();
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const isWaiting = () =>
      page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
    await expect.poll(isWaiting, { timeout: 120_000 }).toBe(true);
    site.stop();
    await page.goto(`${site.address}embed/solver/?size=3x3`);
    expect((await settled(page.locator("oddswap-solver"))).status).toBe("ready");
    expect(await page.title()).not.toContain("New");

    async function visitAgain() {
      await page.goto("about:blank");
      await page.waitForTimeout(1000);
      await page.goto(`${site.address}embed/stacks/`);
      return page.title();
    }
    await expect.poll(visitAgain).toContain("New");
    expect((await settled(page.locator("oddswap-stacks"))).status).toBe("ready");
  });

  it("shows a browser below the floor the stills and a plain message", async () => {
    const page = await newPage();
    await page.addInitScript("delete CSSStyleSheet.prototype.replaceSync");
    await page.goto(`${siteAddress()}impossible-challenge/`);
    await page.getByText("This browser is too old").first().waitFor();
    expect(await page.locator("main .figure .board").first().isVisible()).toBe(true);
    await page.goto(`${siteAddress()}embed/parity/`);
    await page.getByText("This browser is too old").waitFor();
    await page.goto(`${siteAddress()}es/story/`);
    await page.getByText("Este navegador es demasiado antiguo").waitFor();
  });
});
