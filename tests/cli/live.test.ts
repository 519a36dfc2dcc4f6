import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { io } from "socket.io-client";
import { describe, expect, it, onTestFinished } from "vitest";
import { PATHS } from "#classroom/live/protocol.ts";
import { classInvitation } from "../../src/cli/invitation.ts";
import { defaultHost } from "../../src/cli/live.ts";
import { scratchFolder } from "../support/scratch.ts";

describe("oddswap live", () => {
  const args = (file: string, port = "0") => [
    "lib/oddswap.js",
    "live",
    file,
    "--host",
    "127.0.0.1",
    "--port",
    port,
  ];

  function homeForTest() {
    const home = scratchFolder(onTestFinished);
    return { home, env: { ...process.env, HOME: home, USERPROFILE: home, ODDSWAP_SECRET: "" } };
  }

  it("prints two addresses that outlast a restart, and writes nothing of a pupil's", async () => {
    const { home, env } = homeForTest();
    async function teach(port?: string) {
      const child = spawn(process.execPath, args("tests/support/live-lesson.md", port), { env });
      onTestFinished(() => void child.kill());
      let printed = "";
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (own) => (printed += own));
      await once(child.stdout, "data");
      const address = new URL(/^Pupils: (\S+)$/m.exec(printed)![1]);
      expect(address.pathname).toMatch(/^\/\w{6}$/);
      const socket = io(address.origin, {
        path: `/${PATHS.pupil}`,
        query: { room: address.pathname.slice(1) },
        auth: { secret: "1".repeat(32), name: "Ada" },
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
      });
      const welcome = await new Promise((resolve) => socket.once("welcome", resolve));
      expect(welcome).toMatchObject({ lesson: expect.stringMatching(/^live-lesson\.\w{6}$/) });
      await socket.emitWithAck("work", "Ada's work");
      child.kill();
      await once(child, "close");
      return printed;
    }
    const printed = await teach();
    expect(printed).toMatch(/^Teacher: http:\S+key=[a-f\d]{32}$/m);
    expect(printed).not.toContain("Ada");
    expect(await teach(/:(\d+)\//.exec(printed)![1])).toBe(printed);
    expect(readdirSync(join(home, ".oddswap"))).toEqual(["secret"]);
    const { size, mode } = statSync(join(home, ".oddswap", "secret"));
    expect([size, mode & 0o077]).toEqual([64, 0]);
  });

  it.each([
    ["pool: colour", /2.*pool.*tips/],
    ["pool: tips", /2.*nothing to plot/],
    ["tip-out: true\nlocked: true\npool: tips", /4.*nothing to plot/],
  ])("opens no room on a lesson that needs mending: %j", (fields, fault) => {
    const { home, env } = homeForTest();
    writeFileSync(join(home, "a.md"), `\`\`\`puzzle\n${fields}\n\`\`\``);
    const run = spawnSync(process.execPath, args(join(home, "a.md")), { env, timeout: 60_000 });
    expect([run.status, String(run.stderr)]).toEqual([1, expect.stringMatching(fault)]);
  });

  it("alone lets the network in unasked, and keeps the teacher's key off it", () => {
    expect([defaultHost(), defaultHost("live")]).toEqual(["127.0.0.1", "0.0.0.0"]);
    const networks: any = { wlan0: [{ address: "192.0.2.7", family: "IPv4", internal: false }] };
    const at = { address: "0.0.0.0", port: 4321, family: "IPv4" };
    expect(classInvitation(at, networks, "KEY", "BCDFGH").split("\n").slice(0, 2)).toEqual([
      "Teacher: http://127.0.0.1:4321/report/#?room=BCDFGH&key=KEY",
      "Pupils: http://192.0.2.7:4321/BCDFGH",
    ]);
  });
});
