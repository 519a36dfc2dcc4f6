import type { Kind } from "./kind.ts";

export const KINDS = [
  "solvable",
  "cycles",
  "repair",
  "product",
  "table",
  "flaw",
  "layouts",
] as const;
export type KindName = (typeof KINDS)[number];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const COUNT_LIMIT = 50;

interface Topic {
  readonly title: string;
  readonly levels: Readonly<Record<Level, string>>;
  /** A page pays only for the kinds that it shows. */
  readonly load: () => Promise<{ default: Kind }>;
}

export const TOPICS: Readonly<Record<KindName, Topic>> = {
  solvable: {
    title: "Can it be solved?",
    levels: {
      1: "Small boards with one cycle",
      2: "Larger boards with several cycles",
      3: "Unusual goals, and cycles without a board",
    },
    load: () => import("./solvable/kind.ts"),
  },
  cycles: {
    title: "Write the cycles",
    levels: {
      1: "One cycle, with the blank at home",
      2: "Several cycles, one through the blank",
      3: "Unusual goals",
    },
    load: () => import("./cycles.ts"),
  },
  repair: {
    title: "Repair the board",
    levels: {
      1: "Any switch that works",
      2: "A switch that moves the blank",
      3: "A switch that also splits or joins cycles",
    },
    load: () => import("./repair/kind.ts"),
  },
  product: {
    title: "Multiply permutations",
    levels: {
      1: "Two short cycles",
      2: "Permutations of several cycles",
      3: "Powers, conjugates and equations",
    },
    load: () => import("./product/kind.ts"),
  },
  table: {
    title: "Fill the table",
    levels: {
      1: "Short stacks and separate gaps",
      2: "Taller stacks, and gaps that need each other",
      3: "A torn page, worked backwards",
    },
    load: () => import("./table/kind.ts"),
  },
  flaw: {
    title: "Find the flaw",
    levels: {
      1: "Arguments about boards and switches",
      2: "Arguments about products, inversions and goals",
      3: "Proofs",
    },
    load: () => import("./flaw/kind.ts"),
  },
  layouts: {
    title: "Count the layouts",
    levels: {
      1: "A few holes",
      2: "Two layers, at one turn",
      3: "Every turn, and pieces that differ",
    },
    load: () => import("./layouts/kind.ts"),
  },
};
