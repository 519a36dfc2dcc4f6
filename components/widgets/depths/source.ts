import type { ComponentChildren, ComponentType } from "preact";
import type { AttributeReader } from "#runtime/attributes.ts";
import type { Patch } from "#runtime/definition.ts";
import type { JobDefinition } from "#runtime/jobs/use-job.ts";
import type { Words } from "#words/message.ts";
import type { Subject } from "../../depths/series.ts";

export interface SampleProps<Input> {
  input: Input;
  depth: number;
  /** Which of the depth's positions, from 0. */
  index: number;
  /** The buttons that go beside every puzzle's drawing. */
  children: ComponentChildren;
}

/** All that the widget knows of a puzzle: how to name, search, compare and sample it. */
export interface DepthSource<Input = unknown> extends Subject {
  readonly title: Words;
  /** Counts the positions by depth, given `input`. Its code is fetched only when it is run. */
  readonly search: JobDefinition<Input, number[]>;
  readonly input: Input;
  /** The same counts, for a search that is over sooner than a worker could start. */
  readonly searchAtOnce?: (input: Input) => number[];
  readonly family?: Family;
  /** Fetches the drawing of one position. */
  readonly loadSample: () => Promise<{ default: ComponentType<SampleProps<Input>> }>;
  /** Fields that change `input`. */
  readonly Fields?: ComponentType<{ source: DepthSource<Input> }>;
  /** How an unusual input was read. */
  readonly notes?: readonly Words[];
}

/** Three searches that can be shown together. */
export interface Family {
  /** Names the CSV file. */
  readonly name: string;
  readonly title: Words;
  members(): readonly DepthSource[];
}

/** An entry in the menu of puzzles. */
export interface Offer {
  readonly name: string;
  readonly title: Words;
  /** Its own attributes, which choose it when no puzzle is named. */
  readonly impliedBy?: readonly string[];
  /** The widget that its samples open. */
  readonly opens: string;
  read(attributes: AttributeReader): DepthSource;
}

/** Checks that a source's parts agree about its input, which the widget then need not know. */
export function defineSource<Input>(source: DepthSource<Input>): DepthSource {
  return source as DepthSource;
}

/** Offers a source that has no settings. */
export function offer(source: DepthSource, opens: string): Offer {
  return { name: source.name, title: source.title, opens, read: () => source };
}

/** A pick or a replay belongs to one search. */
export const AFRESH: Patch = { depth: undefined, nth: undefined, replay: undefined };
