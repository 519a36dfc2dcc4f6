import { relative } from "node:path";
import { normalizePath, type ViteDevServer } from "vite";
import { bundle } from "./bundle.ts";
import { widgetScripts } from "./widget-scripts.ts";

const SCRIPT = /^((scripts\/([\w-]+\/)?)?[\w-]+\.js|widget-font\.css)$/;

/** For `npm run dev`: readable scripts with source maps, made again only when their source changes. */
export function serveScripts(server: ViteDevServer): void {
  let sources = new Set<string>();
  let scripts: Promise<Map<string, string>> | undefined;

  async function make(): Promise<Map<string, string>> {
    // Emptied first, so that after a failure any change is worth another try.
    sources = new Set();
    const chunks = await bundle(true);
    const modules = [...chunks.values()].flatMap((chunk) => chunk.modules);
    sources = new Set(modules.map((path) => path.replace(/\?.*/, "")));
    return widgetScripts(chunks);
  }

  server.watcher.on("all", (event, file) => {
    const path = normalizePath(relative("", file));
    if (!/^(components|content|locales|src)\//.test(path)) return;
    const isEdit = event === "change" && !path.endsWith(".po");
    if (isEdit && sources.size > 0 && !sources.has(path)) return;
    scripts = undefined;
    server.ws.send({ type: "full-reload" });
  });

  server.middlewares.use((request, response, next) => {
    request.url = request.url!.replace(/\/index\.html(?=\?|$)/, "/");
    const path = request.url.slice(1).replace(/\?.*/, "");
    if (!SCRIPT.test(path)) return next();
    (scripts ??= make()).then((files) => {
      if (!files.has(path)) return next();
      response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/css");
      response.end(files.get(path));
    }, next);
  });
}
