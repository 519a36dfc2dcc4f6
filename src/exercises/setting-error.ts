import { InputError } from "#readers/text/input-error.ts";

/** An InputError that knows which of an exercise's attributes it is about. */
export class SettingError extends InputError {
  readonly attribute: string;

  constructor(attribute: string, error: InputError) {
    super(error.code, error.words);
    this.attribute = attribute;
  }
}

/** Lays whatever `read` objects to at the door of one attribute. */
export function about<Value>(attribute: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const isLoose = error instanceof InputError && !(error instanceof SettingError);
    throw isLoose ? new SettingError(attribute, error) : error;
  }
}
