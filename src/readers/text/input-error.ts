import { say, type Message, type Values } from "#words/message.ts";

/** A fault in what somebody typed: a code and values for programs, and words for the person. */
export class InputError extends Error {
  override name = "InputError";
  readonly code: string;
  readonly values: Values;
  readonly words: Message;

  constructor(code: string, words: Message) {
    super(say(words));
    this.code = code;
    this.values = words.values ?? {};
    this.words = words;
  }
}

/** Turns a reader's table of wordings into the function that makes its errors. */
export function faults<Code extends string>(
  wordings: Readonly<Record<Code, Message>>,
): (code: Code, values?: Values) => InputError {
  return (code, values) => new InputError(code, { ...wordings[code], values });
}
