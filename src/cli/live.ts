import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { readLesson } from "#lessons/lesson.ts";
import { classInvitation, invitation, pupilsSites } from "./invitation.ts";
import { workOf } from "#lessons/problem.ts";
import { loadPacker } from "./lesson-packer.ts";
import { readLessonFile } from "./lesson.ts";
import { addRooms, type Rooms } from "./rooms.ts";
import { serve, type Serving } from "./serve.ts";
import { codeFor, keyFor, readSecret } from "./teachers-key.ts";
import { UsageError } from "./usage-error.ts";

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly isProxied?: boolean;
}

/** A class needs tablets to reach it. Anything else stays on this computer until it is told otherwise. */
export function defaultHost(command?: string): string {
  return command === "live" ? "0.0.0.0" : "127.0.0.1";
}

/** Serves the site, with rooms for whoever has the key. */
export async function serveRooms(
  site: string,
  { host, port, isProxied }: Listening,
  secret: string = readSecret(),
): Promise<Serving & Rooms & { key: string; at: AddressInfo }> {
  const sites = (): string[] => pupilsSites(at, networkInterfaces());
  const serving = await serve(site, host, port, sites);
  const at = serving.server.address() as AddressInfo;
  const key = keyFor(secret, at.port);
  return { ...serving, ...addRooms(serving.server, { key, sites, isProxied }), key, at };
}

/** The plain command. Returns what to tell the user. */
export async function serveNotebook(site: string, listening: Listening): Promise<string> {
  const { at, key } = await serveRooms(site, listening);
  return invitation(at, networkInterfaces(), key);
}

/** The `live` command. It checks the lesson before it lets anybody in. */
export async function teachLive(site: string, file: string, listening: Listening): Promise<string> {
  const text = readLessonFile(file, true);
  const faults = await (await loadPacker(site)).faultsOf(text);
  if (faults.length > 0) {
    throw new UsageError([`No room was opened: ${file} needs mending.`, ...faults].join("\n"));
  }
  const { at, key, open } = await serveRooms(site, listening);
  const code = codeFor(key, workOf(readLesson(text)));
  open(code, text);
  return classInvitation(at, networkInterfaces(), key, code);
}
