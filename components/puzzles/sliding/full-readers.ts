import * as boards from "#readers/sliding/board.ts";
import * as questions from "#readers/permutation/question.ts";
import * as permutations from "#readers/permutation/read.ts";

export const boardReader = (): typeof boards => boards;
export const permutationReader = (): typeof permutations => permutations;
export const questionReader = (): typeof questions => questions;
