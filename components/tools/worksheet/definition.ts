import { faults } from "#readers/text/input-error.ts";
import { LEVELS, type Level } from "#exercises/kinds.ts";
import { readSeed } from "#exercises/seed.ts";
import {
  LENGTH_LIMIT,
  PAGE_LIMIT,
  pagesInVersion,
  readTopics,
  VERSION_LIMIT,
} from "#exercises/worksheet.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { AttributeError } from "#runtime/attributes.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { PAPERS } from "./paper.ts";
import { PARTS, WorksheetView, type PrintJob } from "./view.tsx";

const fault = faults({
  "too-many-pages": msg("That makes {pages, number} pages. The limit is {limit}."),
});

export default defineFigure<PrintJob>({
  title: msg("Worksheet maker"),
  attributes: {
    /** Kinds of exercise, in order. */
    topics: { default: "cycles solvable" },
    /** From 1 to 3. */
    level: { default: "1" },
    /** How many questions each topic has. */
    count: { default: "4" },
    /** How many different sheets. */
    versions: { default: "1" },
    /** Fixes the questions. */
    seed: { default: "1" },
    /** The order of products. */
    compose: { default: "left-to-right" },
    /** A4 or Letter. */
    paper: { default: "a4" },
    /** Prints a QR code on each page. */
    qr: { flag: true, default: "true" },
    /** The questions, their key or the tiles. */
    part: { default: "questions" },
  },
  read(attributes) {
    const topics = attributes.read("topics", readTopics);
    const count = attributes.integer("count", msg("The number of questions"), 1, LENGTH_LIMIT);
    const versions = attributes.integer(
      "versions",
      msg("The number of versions"),
      1,
      VERSION_LIMIT,
    );
    const pages = versions * pagesInVersion({ topics, count });
    if (pages > PAGE_LIMIT) {
      throw new AttributeError("versions", fault("too-many-pages", { pages, limit: PAGE_LIMIT }));
    }
    return {
      topics,
      count,
      versions,
      level: attributes.integer("level", msg("The level"), 1, LEVELS.length) as Level,
      seed: attributes.read("seed", readSeed),
      compose: attributes.choice("compose", COMPOSE_ORDERS),
      paper: attributes.choice("paper", PAPERS),
      hasCodes: attributes.flag("qr"),
      part: attributes.choice("part", PARTS),
    };
  },
  View: WorksheetView,
});
