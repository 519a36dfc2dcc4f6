import { createHmac, randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { drawCode } from "#classroom/live/protocol.ts";

/** It is kept, so that a teacher's open page still has the key after a restart. */
export function readSecret(): string {
  if (process.env.ODDSWAP_SECRET) return process.env.ODDSWAP_SECRET;
  const fresh = randomBytes(32).toString("hex");
  const path = join(homedir(), ".oddswap", "secret");
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, fresh, { flag: "wx", mode: 0o600 });
  } catch {
    // There is one already, or else nowhere to keep one and the key lasts for this run.
  }
  try {
    return readFileSync(path, "utf8").trim() || fresh;
  } catch {
    return fresh;
  }
}

function derive(secret: string, purpose: string): Buffer {
  return createHmac("sha256", secret).update(purpose).digest();
}

export function keyFor(secret: string, port: number): string {
  return derive(secret, `key ${port}`).toString("hex").slice(0, 32);
}

/** The same all day for one lesson, so that the command can be run again and the class carry on. */
export function codeFor(key: string, lessonId: string): string {
  const bytes = derive(key, `room ${lessonId} ${new Date().toDateString()}`);
  let at = 0;
  return drawCode(() => bytes.readUInt32BE(4 * at++) / 2 ** 32);
}
