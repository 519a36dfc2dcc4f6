import type { Board } from "#maths/sliding/board.ts";

/** What was typed or chosen, by the name of each field. */
export type Answers = Readonly<Record<string, string>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
}

export interface Field {
  readonly name: string;
  readonly label: string;
  /** A `gap` stands inside a table. `steps` are choices that make up an argument. */
  readonly type: "number" | "cycles" | "tiles" | "gap" | "choice" | "steps";
  readonly choices?: readonly Choice[];
}

export interface BoardPicture {
  readonly type: "board";
  readonly board: Board;
  /** Present when the goal is not the usual one. */
  readonly goal?: Board;
}

export interface TablePicture {
  readonly type: "table";
  readonly pieces: readonly number[];
  readonly stacks: readonly number[];
  /** A row for each number of pieces. A string names the field that fills a gap. */
  readonly cells: readonly (readonly (number | string)[])[];
}

export interface HolesPicture {
  readonly type: "holes";
  readonly caption: string;
  /** How many pieces each hole can hold. */
  readonly depths: readonly number[];
  /** The pieces in each hole, for each layout that is drawn. */
  readonly layouts: readonly (readonly number[])[];
}

export interface LayersPicture {
  readonly type: "layers";
  /** The blocked places of each layer, seen from above: 0 to 7, clockwise from the top left. */
  readonly upper: readonly number[];
  readonly lower: readonly number[];
}

export type Picture =
  | BoardPicture
  | TablePicture
  | HolesPicture
  | LayersPicture
  | { readonly type: "formula"; readonly lines: readonly string[] };

/** One of the public widgets, set up to show the answer. */
export interface Demonstration {
  readonly widget: "parity" | "puzzle" | "solver" | "permutation" | "stacks" | "bognar";
  readonly attributes: Readonly<Record<string, string>>;
  /** What to try or notice in it. */
  readonly caption: string;
}

export interface Mark {
  /** An answer that is `unread` is not yet an attempt, and costs nothing. */
  readonly verdict: "right" | "wrong" | "unread";
  readonly feedback: string;
  readonly field?: string;
  /** The name of the mistake, where it was recognised. */
  readonly mistake?: string;
}

export interface Question {
  readonly prompt: string;
  readonly picture?: Picture;
  readonly fields: readonly Field[];
  /** One right answer. There may be many. */
  readonly answers: Answers;
  /** The answer as a line of an answer key. */
  readonly key: string;
  readonly hints: readonly string[];
  readonly solution: {
    readonly steps: readonly string[];
    readonly pictures?: readonly Picture[];
    readonly demonstration: Demonstration;
  };
  mark(answers: Answers): Mark;
}
