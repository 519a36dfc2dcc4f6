import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { LeftOut } from "#readers/text/left-out.ts";
import type { Definition, Patch, Result, State } from "./definition.ts";

/** Where a widget is being drawn: a live shadow root, or a still made at build time. */
export interface Stage {
  addStyles(css: string): void;
  /** The address of the site's root, ending in a slash. It is empty in a single file. */
  readonly site: string;
  /** The live element. */
  readonly element?: Element;
  /** Present only at build time. */
  readonly still?: {
    readonly document: Document;
    /** Asks to be drawn again once `work` has finished. */
    waitFor(work: Promise<unknown>): void;
  };
}

/** What an element, or the build, gives the frame to draw. */
export interface Host {
  /** A widget's name, or `figure-` and a figure's. */
  readonly name: string;
  readonly definition: Definition;
  readonly stage: Stage;
  /** The text of each attribute, as the reader has left it. */
  readonly state: State;
  /** Present when the reader has changed something. */
  readonly reset?: () => void;
  /** How often it has been reset, which starts its view afresh. */
  readonly resets: number;
  /** Present when this widget is drawn inside another. */
  readonly nested?: Readonly<Record<"projecting" | "tools" | "forPupil" | "sealed", boolean>>;
  /** Whether it is one of the site's own applications, which have no page or tag to share. */
  readonly isTool: boolean;
  set(patch: Patch): void;
  restore(state: State | undefined): void;
  publish(result: Result): void;
  /** Ends the notice of loading, which a drawing that waits for its language leaves up. */
  arrive?(): void;
}

export interface Fault {
  readonly attribute?: string;
  readonly message: string;
}

export interface Widget extends Host {
  /** Why the state cannot be read. The view is then given the last value that could. */
  readonly fault?: Fault;
  readonly locked: boolean;
  readonly controlsHidden: boolean;
  readonly answerHidden: boolean;
  /** In homework a hidden answer cannot be shown, and nor can the way to it. */
  readonly answerSealed: boolean;
  /** A pupil is at work on it, or on the widget that it is in. */
  readonly forPupil: boolean;
  /** A figure's running commentary is its answer, so `hide-answer` hides that too. */
  readonly commentaryHidden: boolean;
  readonly projecting: boolean;
  project(on: boolean): void;
  showAnswer(shown: boolean): void;
  /** Like `set`, for a change that throws work away. The frame then offers to bring it back. */
  replace(patch: Patch): void;
  /** By attribute, the words that its reader did not use. They may tell a hidden answer, and go with it. */
  readonly leftOut: Readonly<Record<string, LeftOut>>;
  /** Says that a field shows those and the attribute's fault, so the frame need not. Returns the way to unsay it. */
  addField(attribute: string): () => void;
}

export const WidgetContext = createContext<Widget | undefined>(undefined);

/** The stage never changes, so a part that needs no more is not drawn again for every move. */
export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
  return useContext(StageContext)!;
}

export function useWidget(): Widget {
  return useContext(WidgetContext)!;
}

/** Makes `result` the element's result, unless its input is at fault. */
export function useResult(result: Result): void {
  const { fault, publish } = useWidget();
  useLayoutEffect(() => {
    if (!fault) publish(result);
  });
}
