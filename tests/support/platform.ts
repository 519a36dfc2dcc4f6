import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { strFromU8, unzipSync } from "fflate";
import { onTestFinished } from "vitest";
import { asMoodle, loaderOf } from "./moodle.ts";

const LIBRARY = readFileSync("node_modules/scorm-again/dist/scorm-again.min.js");
const HEAD = '<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">';
const frame = (src: string) =>
  `${HEAD}<body style="margin:0"><iframe title="Lesson" src="${src}" style="display:block;border:0;width:100%;height:500px"></iframe>`;

/**
 * A learning platform on loopback, with Moodle's faults. `saved` holds only what has reached its server.
 * At `/` the lesson is in a frame, at `/nested` inside another origin's, and at `/window` it opens apart.
 */
export async function mockPlatform(zip: Uint8Array, version: "1.2" | "2004") {
  const files = unzipSync(zip);
  const start = /<resource [^>]*href="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]!))![1]!;
  const platform = { saved: {} as Record<string, string>, address: "", attempt: 1 };
  const [name, maker] = version === "1.2" ? ["API", "Scorm12API"] : ["API_1484_11", "Scorm2004API"];

  const api = () => `<script src="/library.js"></script><script>
    function post(values) {
      const [path, body] = [isDown ? "/busy" : "/commit", JSON.stringify(values)];
      const request = new XMLHttpRequest();
      request.open("POST", path, false);
      try {
        request.send(body);
        return request.status === 200;
      } catch {
        return navigator.sendBeacon(path, body);
      }
    }
    window.${name} = new ${maker}({ logLevel: 5 });
    const log = (${asMoodle})(${name}, "${version}", ${JSON.stringify(platform.saved)}, post);
    Object.assign(window, log, { isDown: false, M: { mod_scorm: {} } });
  </script>`;

  const server = createServer(async (request, response) => {
    const { port } = server.address() as AddressInfo;
    if (request.url === "/busy") return void response.writeHead(503).end();
    if (request.method === "POST") {
      Object.assign(platform.saved, JSON.parse(Buffer.concat(await request.toArray()).toString()));
    }
    const pages: Record<string, string | Uint8Array> = {
      "/": HEAD + api() + frame(loaderOf(platform.attempt)),
      [loaderOf(platform.attempt)]: `${HEAD}<script>location = "/${start}"</script>`,
      "/nested": HEAD + api() + frame(`http://localhost:${port}/between`),
      "/between": frame(`${platform.address}${start}`),
      "/window": `${HEAD}${api()}<button onclick="window.open('/${start}')">Enter</button>`,
      "/library.js": LIBRARY,
      [`/${start}`]: files[start]!,
    };
    const type = request.url!.endsWith(".js") ? "javascript" : "html";
    response.setHeader("content-type", `text/${type}; charset=utf-8`).end(pages[request.url!]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  platform.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return platform;
}
