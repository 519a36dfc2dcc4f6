import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { strFromU8, unzipSync } from "fflate";
import { onTestFinished } from "vitest";

const LIBRARY = readFileSync("node_modules/scorm-again/dist/scorm-again.min.js");
const HEAD = '<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">';
const frame = (src: string) =>
  `${HEAD}<body style="margin:0"><iframe title="Lesson" src="${src}" style="display:block;border:0;width:100%;height:500px"></iframe>`;

/**
 * A learning platform on loopback, made of scorm-again. `saved` holds only what has been committed.
 * At `/` the lesson is in a frame, at `/nested` inside another origin's, and at `/window` it opens apart.
 */
export async function mockPlatform(zip: Uint8Array, version: "1.2" | "2004") {
  const files = unzipSync(zip);
  const start = /<resource [^>]*href="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]!))![1]!;
  const platform = { saved: {} as Record<string, string>, address: "" };
  const [name, maker, prefix] =
    version === "1.2" ? ["API", "Scorm12API", "LMS"] : ["API_1484_11", "Scorm2004API", ""];

  const api = () => `<script src="/library.js"></script><script>
    const real = new ${maker}({ logLevel: 5 });
    real.loadFromFlattenedJSON(${JSON.stringify(platform.saved)});
    Object.assign(window, { sets: [], refused: [], isDown: false });
    let waiting = {};
    const set = real.${prefix}SetValue.bind(real), commit = real.${prefix}Commit.bind(real);
    real.${prefix}SetValue = (name, value) => {
      const answer = set(name, value);
      (answer === "true" ? sets : refused).push([name, value]);
      if (answer === "true") waiting[name] = value;
      return answer;
    };
    real.${prefix}Commit = (text) => {
      const body = JSON.stringify(waiting);
      waiting = {};
      if (isDown || commit(text) !== "true") return "false";
      return String(navigator.sendBeacon("/commit", body));
    };
    window.${name} = real;
  </script>`;

  const server = createServer(async (request, response) => {
    const { port } = server.address() as AddressInfo;
    if (request.method === "POST") {
      Object.assign(platform.saved, JSON.parse(Buffer.concat(await request.toArray()).toString()));
    }
    const pages: Record<string, string | Uint8Array> = {
      "/": HEAD + api() + frame(`/${start}`),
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
