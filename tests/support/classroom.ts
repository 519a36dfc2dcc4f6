import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import type { Browser, Page } from "playwright-core";
import { expect } from "vitest";
import { range } from "#maths/lists.ts";
import { packSource } from "#lessons/source.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { serveRooms } from "../../src/cli/live.ts";
import { ALL } from "./webdriver.ts";

/** A classroom's server is not localhost, so its pages are not secure contexts. */
export const HOST = "class.test";
export const LESSON = readFileSync("tests/support/live-lesson.md", "utf8");

export const launchForClass = () => launchChromium([`--host-resolver-rules=MAP ${HOST} 127.0.0.1`]);

export async function startServer() {
  const start = (port: number) => serveRooms("dist", { host: "127.0.0.1", port }, "for tests");
  let running = await start(0);
  const { port } = running.at;
  return {
    port,
    key: running.key,
    site: `http://${HOST}:${port}/`,
    open: (code: string, source: string) => running.open(code, source),
    stop: () => running.close(),
    start: async () => void (running = await start(port)),
  };
}

/**
 * A network that can fail, between one device and a server on loopback. It also passes for an HTTP
 * proxy, which is how WebKit comes to use a made-up name. Whatever is asked of it goes to that server.
 */
async function startWire(to: number) {
  const sockets = new Set<Socket>();
  const upgraded = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let isDown = false;
  const server = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(to, "127.0.0.1");
    const isLive = () => !silenced.has(near);
    sockets.add(near);
    near.on("data", (bytes) => {
      const text = bytes.toString("latin1");
      // As in TCP, sending on a connection that the server has since closed brings a reset.
      if (!isLive()) return void (far.destroyed && near.destroy());
      if (/^upgrade: websocket/im.test(text)) upgraded.add(near);
      if (text.startsWith("CONNECT ")) near.write("HTTP/1.1 200 OK\r\n\r\n");
      else far.write(text.replace(/^(GET|POST) \w+:\/\/[^/]+/, "$1 "), "latin1");
    });
    far.on("data", (bytes) => isLive() && near.write(bytes));
    far.on("close", () => isLive() && near.end()).on("error", () => {});
    near.on("close", () => (sockets.delete(near), far.destroy())).on("error", () => {});
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: (server.address() as AddressInfo).port,
    cut,
    mend: () => void (isDown = false),
    /**
     * As in a tablet's sleep, a WebSocket dies and neither end is told. A script on its way still comes,
     * as TCP sends it again. Six that never did would hold all of WebKit's connections to the host.
     */
    silence: () => upgraded.forEach((socket) => silenced.add(socket)),
    close: () => (cut(), server.close()),
  };
}

/** A page in any engine. `run` is as in webdriver.ts. */
export interface Screen {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  run(work: (all: (selector: string) => any[], ...args: any[]) => unknown, ...args: unknown[]): any;
  /** Stops its timers while `meanwhile` is done, where the engine can. */
  asleep?(meanwhile: () => void): Promise<void>;
}

export async function chromiumScreen(browser: Browser): Promise<Screen & { page: Page }> {
  const page = await (await browser.newContext()).newPage();
  return {
    page,
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (work, ...args) => page.evaluate(`{${ALL} (${work})(all, ...${JSON.stringify(args)})}`),
    async asleep(meanwhile) {
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setWebLifecycleState", { state: "frozen" });
      meanwhile();
      await session.send("Page.setWebLifecycleState", { state: "active" });
    },
  };
}

const SUMS = range(10, 1)
  .map((at) => `\`\`\`ask\nquestion: What is ${at} and ${at}?\nnumber: ${2 * at}\n\`\`\``)
  .join("\n\n");

/** Keeps a page from connecting again in the moment before it is reloaded. */
const mute = () => void (WebSocket.prototype.send = XMLHttpRequest.prototype.send = () => {});

type Opener = (wire: number) => Promise<Screen>;

/** One pupil answers ten questions rightly, through every mishap. Each must reach the report. */
export async function loseNoAnswer(openTeacher: Opener, openPupil: Opener) {
  const server = await startServer();
  const [staff, wire] = [await startWire(server.port), await startWire(server.port)];
  const [teacher, pupil] = [await openTeacher(staff.port), await openPupil(wire.port)];
  const textOf = (screen: Screen, selector: string) =>
    expect.poll(
      () =>
        screen.run(
          (all, own) =>
            all(own)
              .map((node) => node.textContent)
              .join(),
          selector,
        ),
      { timeout: 90_000 },
    );
  async function fill(field: string, at: number, text: string) {
    const type = (all, field, at, text) => {
      const input = all(field)[at];
      if (input) Object.assign(input, { value: text }).dispatchEvent(new Event("input"));
      return Boolean(input);
    };
    await expect.poll(() => pupil.run(type, field, at, text), { timeout: 90_000 }).toBe(true);
    const enter = (all, field, at) =>
      all(field)[at].dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    await pupil.run(enter, field, at);
  }
  let count = 0;
  const answer = () => fill(".lesson-box input", count++, String(2 * count));
  const arrived = () => textOf(teacher, ".report-head p").toContain(` ${10 * count}%`);

  try {
    const teach = `report/#?key=${server.key}&teach=${packSource(SUMS)}`;
    await teacher.goto(`http://${HOST}:${staff.port}/${teach}`);
    await textOf(teacher, ".live-address b").toMatch(/^\w{6}$/);
    const code = await teacher.run((all) => all(".live-address b")[0].textContent);
    await pupil.goto(`http://${HOST}:${wire.port}/${code.toLowerCase()}`);
    await fill(".hand-in-name input", 0, "Ada");
    expect(await pupil.run(() => isSecureContext)).toBe(false);
    await answer();
    await arrived();

    // The tablet sleeps, and wakes with a dead connection.
    await (pupil.asleep ?? ((meanwhile) => meanwhile()))(wire.silence);
    await answer();
    await arrived();

    // The network drops.
    wire.cut();
    await textOf(pupil, ".join-status").toContain("Not connected");
    await answer();
    wire.mend();
    await arrived();

    // The pupil reloads before an answer has gone.
    wire.cut();
    await answer();
    await pupil.run(mute);
    wire.mend();
    await pupil.reload();
    await arrived();

    // The teacher misses an answer, and reloads.
    staff.cut();
    await answer();
    staff.mend();
    await teacher.reload();
    await arrived();

    // The server restarts.
    await server.stop();
    await answer();
    await server.start();
    await arrived();

    // It restarts again, and both ends reload, the pupil first.
    staff.cut();
    await server.stop();
    await answer();
    await server.start();
    await pupil.reload();
    await answer();
    await teacher.run(mute);
    staff.mend();
    await teacher.reload();
    await arrived();
    await textOf(teacher, ".live-steps button").toBe("Ada");
  } finally {
    wire.close();
    staff.close();
    await server.stop();
  }
}
