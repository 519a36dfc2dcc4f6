import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readStacksValue } from "./read.ts";
import { StacksView } from "./view.tsx";

export default defineWidget({
  title: msg("Counting stacks"),
  attributes: {
    pieces: {
      problem: true,
    },
    stacks: {
      default: "9",
      problem: true,
    },
    capacity: {
      default: "6",
      problem: true,
    },
    colours: {
      problem: true,
    },
    edits: {
      problem: true,
    },
    cell: {},
    filled: {},
    chart: { flag: true, default: "true" },
  },
  examples: [
    { title: msg("Jushbox"), attributes: {} },
    { title: msg("One row of Jushbox"), attributes: { colours: "3,3,3", stacks: "3" } },
    {
      title: msg("A small table to fill in"),
      attributes: { pieces: "4", stacks: "3", capacity: "2", filled: "0" },
    },
    {
      title: msg("Capacity 1: Pascal’s triangle"),
      attributes: { pieces: "8", stacks: "8", capacity: "1", cell: "4,8" },
    },
    {
      title: msg("Three dice that total 10"),
      attributes: { pieces: "7", stacks: "3", capacity: "5" },
    },
    { title: msg("Unequal stacks"), attributes: { pieces: "6", capacity: "5, 3, 2, 1" } },
    {
      title: msg("The largest table"),
      attributes: { pieces: "1000", stacks: "200", capacity: "1000" },
    },
  ],
  read: readStacksValue,
  View: StacksView,
});
