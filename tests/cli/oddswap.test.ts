import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const scratch = scratchFolder();

function oddswap(...args: string[]) {
  return new Promise<{ code: unknown; out: string }>((resolve) =>
    execFile(process.execPath, ["lib/oddswap.js", ...args], (error, out, err) =>
      resolve({ code: error?.code ?? 0, out: out + err }),
    ),
  );
}

describe("serving", () => {
  let child;
  let address: URL;
  beforeAll(async () => {
    child = spawn(process.execPath, ["lib/oddswap.js", "--port", "0"]);
    address = new URL(/http:\S+/.exec(String(await once(child.stdout, "data")))![0]);
  });
  afterAll(() => child.kill());

  // Not fetch, which would tidy the path before sending it.
  const statusOf = (path: string) =>
    new Promise((resolve) =>
      get({ host: address.hostname, port: address.port, path }, (reply) =>
        resolve(reply.resume().statusCode),
      ),
    );

  it("is on loopback, and gives pages and scripts their types", async () => {
    expect(address.hostname).toBe("127.0.0.1");
    expect(await (await fetch(address)).text()).toContain("Odd Swap");
    const script = await fetch(new URL("embed.js", address));
    expect(script.headers.get("content-type")).toContain("javascript");
  });

  it("adds the slash that relative links need, keeping the query", async () => {
    const reply = await fetch(new URL("embed/parity?size=3x3", address));
    expect(reply.url).toBe(`${address}embed/parity/?size=3x3`);
  });

  it.each([
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2flib/oddswap.js",
    "/scripts/",
    "/%",
    "/%00",
  ])("gives out nothing for %s", async (path) => {
    expect(await statusOf(path)).toBe(404);
    expect(await statusOf("/")).toBe(200);
  });

  it("explains a busy port", async () => {
    const { code, out } = await oddswap("--port", address.port);
    expect(code).toBe(1);
    expect(out).toContain(`Port ${address.port} is already in use`);
  });
});

describe("arguments", () => {
  it("has help", async () => {
    expect(await oddswap("--help")).toEqual({
      code: 0,
      out: expect.stringContaining("export DIR"),
    });
  });

  it.each([
    [["--port", "eighty"], "eighty"],
    [["--port", "70000"], "65535"],
    [["--host", ""], "--host"],
    [["--prot", "1"], "--prot"],
    [["exprot"], "exprot"],
    [["export"], "one folder"],
    [["export", "package.json/site"], "A file stands where a folder should be"],
  ])("names the fault in %j", async (args, cause) => {
    const { code, out } = await oddswap(...args);
    expect(code).toBe(1);
    expect(out).toContain(cause);
    expect(out).not.toContain("    at ");
  });
});

describe("export", () => {
  it("writes the whole site, and can do so again", async () => {
    const folder = join(scratch, "a new", "folder");
    expect((await oddswap("export", folder)).code).toBe(0);
    expect(filesIn(folder)).toEqual(filesIn("dist"));
    expect((await oddswap("export", folder)).code).toBe(0);
  });

  it("overwrites nothing until forced, and then only its own paths", async () => {
    const folder = join(scratch, "taken");
    mkdirSync(folder);
    writeFileSync(join(folder, "index.html"), "mine");
    writeFileSync(join(folder, "notes.txt"), "also mine");
    expect(await oddswap("export", folder)).toEqual({
      code: 1,
      out: expect.stringContaining("index.html"),
    });
    expect(filesIn(folder)).toEqual(["index.html", "notes.txt"]);
    expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("mine");

    expect((await oddswap("export", folder, "--force")).code).toBe(0);
    expect(readFileSync(join(folder, "index.html"), "utf8")).toContain("Odd Swap");
    expect(readFileSync(join(folder, "notes.txt"), "utf8")).toBe("also mine");
  });

  it("does not write through a link", async () => {
    const [folder, elsewhere] = ["linked", "elsewhere"].map((name) => join(scratch, name));
    for (const path of [folder, elsewhere]) mkdirSync(path);
    symlinkSync(elsewhere, join(folder, "scripts"));
    expect((await oddswap("export", folder, "--force")).out).toContain("in the way");
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});
