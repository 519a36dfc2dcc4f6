import { msg } from "#words/message.ts";

export const LOAD_FAILURE = msg(
  "Part of this widget could not be loaded. Check the connection, then try again or reload the page.",
);
