import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { writeFiles } from "../../src/build/files.ts";
import { invitation } from "../../src/cli/invitation.ts";
import { serve } from "../../src/cli/serve.ts";

const site = mkdtempSync(join(tmpdir(), "oddswap-site-"));
const TEXT = "0123456789".repeat(500);
writeFiles(site, [
  ["index.html", TEXT],
  ["scripts/a.js", TEXT],
  ["big.zip", randomBytes(20e6)],
]);
const { server, address } = await serve(site, "127.0.0.1", 0);
afterAll(() => {
  server.close();
  rmSync(site, { recursive: true });
});

async function open(path: string, headers = {}): Promise<IncomingMessage> {
  return (await once(get(address + path, { headers, agent: false }), "response"))[0];
}

async function ask(path: string, headers = {}) {
  const reply = await open(path, headers);
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

it("compresses, and lets only hashed files be kept", async () => {
  const [page, script] = [await ask(""), await ask("scripts/a.js", { "accept-encoding": "gzip" })];
  expect(String(gunzipSync(script.body))).toBe(TEXT);
  expect(script.headers["cache-control"]).toContain("immutable");
  expect(page.headers["cache-control"]).toBe("no-cache");
  expect((await ask("", { "if-none-match": page.headers.etag })).status).toBe(304);
  expect((await ask("scripts/gone.js")).headers["cache-control"]).toBeUndefined();
});

it.each([
  ["bytes=0-0", 206, "0"],
  ["bytes=-100", 206, TEXT.slice(-100)],
  ["bytes=1000-", 206, TEXT.slice(1000)],
  ["bytes=10-5", 416, ""],
  ["bytes=9000-", 416, ""],
])("answers the range %s", async (range, status, text) => {
  const reply = await ask("", { range, "accept-encoding": "gzip" });
  expect([reply.status, String(reply.body)]).toEqual([status, text]);
});

it("follows files that are changed or removed after it starts", async () => {
  writeFiles(site, [["late.txt", "here"]]);
  expect(String((await ask("late.txt")).body)).toBe("here");
  rmSync(join(site, "late.txt"));
  expect((await ask("late.txt")).status).toBe(404);
});

it.runIf(existsSync("/proc/self/fd"))("closes the files of cancelled downloads", async () => {
  const isOurs = (name: string) => {
    const path = `/proc/self/fd/${name}`;
    return existsSync(path) && readlinkSync(path).startsWith(site);
  };
  const replies = await Promise.all(Array.from({ length: 20 }, () => open("big.zip")));
  expect(readdirSync("/proc/self/fd").filter(isOurs)).not.toEqual([]);
  for (const reply of replies) reply.destroy();
  await expect.poll(() => readdirSync("/proc/self/fd").filter(isOurs)).toEqual([]);
});

describe("what it prints", () => {
  const adapter = (address: string, internal = false): any => [
    { address, internal, family: "IPv4" },
  ];
  const networks = {
    lo: adapter("127.0.0.1", true),
    docker0: adapter("192.0.2.1"),
    wlan0: adapter("198.51.100.7"),
  };
  const printed = (address: string, own = networks as any) =>
    invitation({ address, port: 4321, family: "IPv4" }, own);

  it("gives pupils the real network's address, with a QR code", () => {
    expect(printed("0.0.0.0")).toContain("Pupils should open http://198.51.100.7:4321/");
    expect(printed("0.0.0.0")).toMatch(/(^[ █▀▄]+\n){10}/m);
  });

  it("invites nobody who could not come", () => {
    expect(printed("127.0.0.1")).not.toContain("Pupils");
    expect(printed("0.0.0.0", { lo: networks.lo })).toContain("on no network");
  });
});
