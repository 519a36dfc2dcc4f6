import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { vi } from "vitest";
import { findBrowser } from "../../scripts/chromium.ts";

const OLD_FIREFOX = process.env.OLD_FIREFOX;
const GECKODRIVER = findBrowser("GECKODRIVER", ["geckodriver"]);
const WEBKIT_DRIVER = findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);
const [MINI_BROWSER] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");

/** Browsers that only plain WebDriver can drive. Each is undefined where it is not installed. */
export const ENGINES = {
  "Firefox 115": OLD_FIREFOX &&
    GECKODRIVER && {
      command: [GECKODRIVER],
      capabilities: {
        "moz:firefoxOptions": {
          binary: OLD_FIREFOX,
          args: ["-headless"],
          // The driver turns off the rules for file:// that readers have on.
          prefs: { "security.fileuri.strict_origin_policy": true },
        },
      },
    },
  WebKit: WEBKIT_DRIVER &&
    MINI_BROWSER && {
      command: ["xvfb-run", "--auto-servernum", WEBKIT_DRIVER],
      capabilities: {
        "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation"] },
      },
    },
};

/** Defines `all` in a page: a querySelectorAll that enters shadow roots. */
export const ALL = `const all = (selector, root = document) => [...root.querySelectorAll("*")].flatMap(
  (node) => [...(node.matches(selector) ? [node] : []), ...(node.shadowRoot ? all(selector, node.shadowRoot) : [])]);`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function drive({ command: [program, ...args], capabilities }: any) {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const child = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  async function call(path: string, body?: object, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  const end = () => process.kill(-child.pid!);
  try {
    await vi.waitFor(() => call("status"), { timeout: 60_000, interval: 200 });
    const { sessionId } = await call("session", { capabilities: { alwaysMatch: capabilities } });
    const session = (path: string, body?: object) => call(`session/${sessionId}/${path}`, body);
    return {
      session,
      goto: (url: string) => session("url", { url }),
      /** Runs a function in the page. It is given `all`. */
      run: (
        work: (all: (selector: string) => any[], ...args: any[]) => unknown,
        ...args: unknown[]
      ) =>
        session("execute/sync", {
          script: `${ALL} return (${work})(all, ...arguments)`,
          args,
        }),
      close: () => call(`session/${sessionId}`, undefined, "DELETE").finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
