import { STEP } from "#runtime/attributes.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readStory } from "./read.ts";
import { SCENES, StoryView } from "./view.tsx";

export default defineFigure({
  title: msg("The story"),
  attributes: {
    step: STEP,
    reached: { default: "0" },
    /** The board from a friend, which takes the place of the opening one. */
    sent: {},
    board: {},
    slides: { default: "0" },
    play: {},
    trap: {},
  },
  read: (attributes) => readStory(attributes, SCENES.length - 1),
  View: StoryView,
});
