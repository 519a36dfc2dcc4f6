// Stands in for full-readers.ts in browsers, where they are a third of a widget's script.
import { onDemand } from "#runtime/on-demand.ts";

export const boardReader = onDemand(() => import("#readers/sliding/board.ts"));
export const permutationReader = onDemand(() => import("#readers/permutation/read.ts"));
export const questionReader = onDemand(() => import("#readers/permutation/question.ts"));
