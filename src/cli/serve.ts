import compression from "compression";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative } from "node:path";
import serveStatic from "serve-static";
import { readCode } from "#classroom/live/protocol.ts";
import { UsageError } from "./usage-error.ts";

export interface Serving {
  readonly server: Server;
  readonly address: string;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const NAMED_BY_CONTENTS = /^(scripts|assets)[\\/]/;

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  switch (error.code) {
    case "EADDRINUSE":
      return new UsageError(
        `Port ${port} is already in use, perhaps by another copy of Odd Swap. Stop that program, or choose another port: --port ${port < 65535 ? port + 1 : port - 1}`,
      );
    case "EACCES":
      return new UsageError(`You may not use port ${port}. Choose one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new UsageError(`${host} is not an address of this computer. Check --host.`);
    default:
      return error;
  }
}

/** Ends a request that got no file. A bad range or precondition keeps its own status. */
function decline(response: ServerResponse, error?: { status?: number }): void {
  if (response.headersSent) return void response.destroy();
  const status = error?.status ?? 404;
  for (const name of response.getHeaderNames()) {
    if (name !== "content-range") response.removeHeader(name);
  }
  response.writeHead(status, { "content-type": "text/plain" });
  response.end(status === 404 ? "The notebook has no such page.\n" : "");
}

export function addressOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Serves the files in `site`, as they are when asked for. A server with rooms gives its `sites` for pupils. */
export function serve(
  site: string,
  host: string,
  port: number,
  sites?: () => readonly string[],
): Promise<Serving> {
  const compress = compression({
    // A range counts the bytes of the file itself.
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  }) as Middleware;
  const files = serveStatic(site, {
    redirect: false,
    setHeaders(response, path) {
      const lasts = NAMED_BY_CONTENTS.test(relative(site, path));
      response.setHeader("cache-control", lasts ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("x-content-type-options", "nosniff");
    },
  });

  const server = createServer((request, response) => {
    const [, path = "", query = ""] = /^([^?]*)(.*)$/s.exec(request.url!)!;
    const isBareFolder = /^(\/[\w-]+)+$/.test(path) && existsSync(join(site, path, "index.html"));
    const code = sites && /^\/[\w-]+\/?$/.test(path) && readCode(path.replaceAll("/", ""));
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    } else if (isBareFolder) {
      // Without the slash, the page's relative links would start from the wrong folder.
      response.writeHead(301, { location: `${path}/${query}` }).end();
    } else if (sites && path === "/rooms.json") {
      // The file of this name, which is what a static host serves, says false.
      response.writeHead(200, { "content-type": "application/json", "cache-control": "no-cache" });
      const { remoteAddress, localAddress } = request.socket;
      response.end(JSON.stringify(remoteAddress === localAddress ? sites() : []));
    } else if (code) {
      // The same for any code, so that this tells a guesser nothing.
      response
        .writeHead(302, { location: `${path.endsWith("/") ? "../" : ""}join/#${code}` })
        .end();
    } else {
      compress(request, response, () =>
        files(request, response, (error) => decline(response, error)),
      );
    }
  });

  return new Promise((resolve, reject) => {
    // Once it is listening, an error such as a lack of descriptors costs one connection and no more.
    server.on("error", (error) => reject(explain(error, host, port)));
    server.listen(port, host, () => {
      resolve({ server, address: addressOf(host, (server.address() as AddressInfo).port) });
    });
  });
}
