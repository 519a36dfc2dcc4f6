import type { ComponentType } from "preact";
import type { Words } from "#words/message.ts";
import type { AttributeReader } from "./attributes.ts";

/** Attribute text by name. This is all the state that a link or a snippet carries. */
export type State = Readonly<Record<string, string>>;
/** Changes to a state. `undefined` removes an attribute. */
export type Patch = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Result {
  readonly status: "working" | "ready" | "error";
  readonly [field: string]: unknown;
}

export interface AttributeSpec {
  /** The text that stands in when the attribute is absent or empty. */
  readonly default?: string;
  readonly choices?: readonly string[];
  /** On when present, unless its text is "false". */
  readonly flag?: true;
  /** Part of the problem that is posed: `locked` freezes it, and a change hides the answer again. */
  readonly problem?: true;
  /** Another way to say the same thing. Setting this attribute drops that one. */
  readonly replaces?: string;
  /** Its reader refuses over-long text itself, in place of the usual limit. */
  readonly ownLimit?: true;
}

export interface Example {
  readonly title: Words;
  readonly attributes: State;
}

export interface Definition<Value = unknown> {
  readonly title: Words;
  readonly attributes: Readonly<Record<string, AttributeSpec>>;
  readonly examples?: readonly Example[];
  /** What it may come to need is large and seldom used, so an idle page does not fetch it. */
  readonly isHeavy?: boolean;
  /** The widgets that it nests or links to, which its single file must hold as well. */
  readonly opens?: readonly string[];
  /** More of those, where they depend on the state that is shared. */
  holds?(state: State): readonly string[] | Promise<readonly string[]>;
  /** What Share gives out in place of the state. */
  shared?(state: State): State | Promise<State>;
  /** What Share must say first, because it would not work away from this page. */
  awayFromPage?(state: State): Words | undefined;
  /** The lesson that it amounts to, as text or packed. Share then offers a SCORM package. */
  asLesson?(state: State): string | Promise<string>;
  /** Whether a pupil is at work on it. It then has no projector, and no link to another widget. */
  isForPupil?(value: Value): boolean;
  /** The fields of its result that a lesson may `pool`: numbers, true or false, or lists of them. */
  readonly pools?: readonly string[];
  /** Whether its foot has no tools at all. */
  isBare?(value: Value): boolean;
  /** On the projector each `step` is a slide: fitted afresh, and never in small lettering. */
  readonly deck?: true;
  /** Turns the attributes into a value, or throws an InputError. With none it must succeed. */
  read(attributes: AttributeReader): Value;
  readonly View: ComponentType<{ value: Value }>;
}

export interface WidgetDefinition<Value = unknown> extends Definition<Value> {
  readonly examples: readonly Example[];
}

/** A widget's `reference.ts`: its entry on the reference page and in the builder. */
export interface Reference {
  readonly summary: Words;
  /** What each attribute means. */
  readonly attributes: Readonly<Record<string, string>>;
  /** What each field of `result` means. */
  readonly results: Readonly<Record<string, string>>;
}

/** One of the public widgets. Its folder in components/widgets gives its name. */
export function defineWidget<Value>(definition: WidgetDefinition<Value>): WidgetDefinition<Value> {
  return definition;
}

/** A chapter's figure, or a tool. Its folder gives its name, which links rely on. */
export function defineFigure<Value = undefined>(
  definition: Pick<Definition<Value>, "title" | "View"> & Partial<Definition<Value>>,
): Definition<Value> {
  return { attributes: {}, read: () => undefined as Value, ...definition };
}
