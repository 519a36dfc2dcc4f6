import { InputError } from "./input-error.ts";

/** What a reader gives, or undefined if it refuses. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
