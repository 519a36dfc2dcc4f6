import { seal, unseal } from "./envelope.ts";
import { refusal } from "./faults.ts";
import { LIMITS, readOutline, writeOutline } from "./outline.ts";

const PREFIX = "LESSON1";

/** A lesson's text in the short form that links carry. */
export function packSource(text: string): string {
  return seal(PREFIX, text);
}

/** The text of a lesson, from either form of the `source` attribute. */
export function unpackSource(source: string): string {
  const start = /^\s*LESSON1(?=[0-9A-Za-z]{8})/.exec(source);
  if (!start) return source;
  const { state, text } = unseal(source.slice(start[0].length), LIMITS.text);
  if (state === "whole") return text;
  if (state === "too-long") throw refusal("unpacks-too-long", { limit: LIMITS.text });
  throw refusal(state === "cut-off" ? "link-cut-off" : "link-damaged");
}

/** The text that pupils are given. */
export function withoutNotes(text: string): string {
  const { header, steps } = readOutline(text);
  if (!steps.flat().some(({ name }) => name === "notes")) return text;
  const kept = steps.map((parts) => parts.filter(({ name }) => name !== "notes"));
  return writeOutline({ header, steps: kept });
}

/** The `source` of a pupil's link, from either form. */
export function pupilSource(source: string): string {
  return packSource(withoutNotes(unpackSource(source)));
}
