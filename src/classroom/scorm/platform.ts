import { DIALECTS, type Version } from "./versions.ts";

/** As much of a window as the search needs. */
export interface Frame {
  readonly parent: Frame | null;
  readonly opener?: Frame | null;
  readonly closed?: boolean;
  readonly frameElement?: { getAttribute(name: string): string | null } | null;
  readonly M?: { readonly mod_scorm?: unknown };
}

/** A platform's API, which never throws. Each action says whether it was accepted. */
export interface Platform {
  readonly version: Version;
  /** Moodle drops a 2004 attempt's work unless it was suspended, and counts it as finished anyway. */
  readonly isMoodle: boolean;
  /** Whether the learner is known to have made an attempt before this one. */
  readonly isLater: boolean;
  start(): boolean;
  get(name: string): string;
  set(name: string, value: string): boolean;
  commit(): boolean;
  finish(): boolean;
}

type Api = Record<string, (...texts: string[]) => unknown>;

/** Nearest first: the parents, then whatever opened any of them, and its parents. */
function relativesOf(own: Frame): Set<Frame> {
  const found = new Set([own]);
  // These two may be read even from a window of another origin.
  for (const { parent, opener } of found) {
    if (parent) found.add(parent);
    if (opener) found.add(opener);
  }
  return found;
}

function apiIn(frame: Frame, version: Version): Api | undefined {
  const { api: name, start } = DIALECTS[version];
  try {
    const api = Reflect.get(frame, name) as Api | undefined;
    return api?.[start] ? api : undefined;
  } catch {
    // It is of another origin, but one above it may not be.
    return undefined;
  }
}

/** SCORM does not number attempts, but Moodle does, in the address that it gives the package's frame. */
function moodleAttempt({ frameElement }: Frame): number {
  const query = frameElement?.getAttribute("src")?.split("?")[1];
  return Number(new URLSearchParams(query).get("attempt"));
}

export function findPlatform(own: Frame, version: Version): Platform | undefined {
  const holder = [...relativesOf(own)].find((frame) => apiIn(frame, version));
  if (!holder) return undefined;

  function call(verb: "start" | "get" | "set" | "commit" | "finish", ...texts: string[]): string {
    try {
      // The API of a closed window may still answer, but can send nothing.
      const api = holder!.closed ? undefined : apiIn(holder!, version);
      return String(api?.[DIALECTS[version][verb]]!(...texts) ?? "");
    } catch {
      return "";
    }
  }

  const isMoodle = Boolean(holder.M?.mod_scorm);
  return {
    version,
    isMoodle,
    isLater: isMoodle && moodleAttempt(own) > 1,
    start: () => call("start", "") === "true",
    get: (name) => call("get", name),
    set: (name, value) => call("set", name, value) === "true",
    commit: () => call("commit", "") === "true",
    finish: () => call("finish", "") === "true",
  };
}
