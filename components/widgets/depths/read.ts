import type { AttributeReader } from "#runtime/attributes.ts";
import { msg, type Message } from "#words/message.ts";
import { SCALES, type Scale } from "../../depths/axes.ts";
import type { DepthSource } from "./source.ts";
import { OFFERS, PUZZLE_NAMES } from "./sources/offers.ts";

export const VIEWS = ["chart", "table"] as const;

export interface DepthsValue {
  readonly source: DepthSource;
  readonly view: (typeof VIEWS)[number];
  readonly scale: Scale;
  readonly compare: boolean;
  /** The picked bar. */
  readonly depth?: number;
  /** Which of that bar's positions is shown, from 1. */
  readonly nth: number;
  /** The depth that a slow replay has reached. */
  readonly replay?: number;
}

const DEEPEST = 1000;
const MOST_POSITIONS = 10_000_000;

function readSource(attributes: AttributeReader): DepthSource {
  const name = attributes.choice("puzzle", PUZZLE_NAMES);
  const named = OFFERS.find((offer) => offer.name === name)!;
  const implied = OFFERS.find(({ impliedBy }) => impliedBy?.some((own) => attributes.has(own)));
  return (attributes.has("puzzle") ? named : (implied ?? named)).read(attributes);
}

export function readDepthsValue(attributes: AttributeReader): DepthsValue {
  const source = readSource(attributes);
  const depthIn = (name: string, what: Message): number | undefined =>
    attributes.has(name) ? attributes.integer(name, what, 0, DEEPEST) : undefined;
  return {
    source,
    view: attributes.choice("view", VIEWS),
    scale: attributes.choice("scale", SCALES),
    compare: attributes.flag("compare") && source.family !== undefined,
    depth: depthIn("depth", msg("The depth")),
    nth: attributes.integer("nth", msg("The number of the position"), 1, MOST_POSITIONS),
    replay: depthIn("replay", msg("The depth of the replay")),
  };
}
