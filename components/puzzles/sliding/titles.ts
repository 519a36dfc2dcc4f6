import type { EXAMPLES } from "#maths/sliding/examples.ts";
import { msg, type Message } from "#words/message.ts";

export const EXAMPLE_TITLES: Readonly<Record<keyof typeof EXAMPLES, Message>> = {
  challenge: msg("The 14-15 challenge"),
  oneSlide: msg("One slide"),
  fourSlides: msg("Four slides"),
  bus: msg("On the bus"),
  threeCycles: msg("Three cycles"),
};
