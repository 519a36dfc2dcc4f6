import type { Work } from "#exercises/work.ts";
import { longDigest } from "#lessons/digest.ts";
import { isPupil, type Pupil } from "../pupil.ts";
import type { Seat } from "./protocol.ts";
import { POOLED } from "./pooling.ts";

/** Marking more than any pupil makes would let one of them hold up the teacher's page. */
const MOST_TRIES = 50;

/** `took` is a digest of the last work that was carried to them, so that it is taken only once. */
type Progress = Pupil & { readonly took?: string };

/** What a pupil's device sends. It has no name or id, since only the seat says whose it is. */
export function writeProgress(pupil: Progress): string {
  const { seed, step, works, before, handedIn, isAfterKey, answeredIn, widgets, took } = pupil;
  const pooled = { [POOLED]: widgets[POOLED] };
  const sent = { seed, step, works, before, handedIn, isAfterKey, answeredIn, took };
  return JSON.stringify({ ...sent, widgets: pooled });
}

function bounded(works: Pupil["works"] = {}): Pupil["works"] {
  const cut = (work: Work): Work => ({ ...work, tries: work.tries.slice(0, MOST_TRIES) });
  return Object.fromEntries(Object.entries(works).map(([key, work]) => [key, cut(work)]));
}

/** The device and the teacher's page both go by this, so nothing rests on which of them hears first. */
export function withCarried(pupil: Progress, carried?: string): Progress {
  const took = carried && longDigest(carried);
  if (!took || pupil.took === took) return pupil;
  const { id, name, aside } = pupil;
  return { ...JSON.parse(carried), id, name, took, ...(aside && { aside }) };
}

/** Undefined for anything that a pupil's page would not have sent. */
export function readProgress({ id, name, work = "{}", carried }: Seat): Pupil | undefined {
  try {
    const sent = withCarried(JSON.parse(work), carried);
    const pupil: unknown = { ...sent, id, name, begunAs: name };
    if (!isPupil(pupil)) return undefined;
    return { ...pupil, works: bounded(pupil.works), before: bounded(pupil.before) };
  } catch {
    return undefined;
  }
}
