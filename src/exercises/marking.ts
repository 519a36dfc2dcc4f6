import { InputError } from "#readers/text/input-error.ts";
import { readInteger } from "#readers/text/scalars.ts";
import type { Answers, Field, Mark } from "./question.ts";

/** A known mistake: its name, the answer it leads to, and what to say about it. */
export type Slip<Value> = readonly [mistake: string, answer: Value, feedback: string];

/** Reads one field of the answers. */
export type Read = <Value>(field: Field, reader: (text: string) => Value) => Value;

export function right(feedback: string): Mark {
  return { verdict: "right", feedback };
}

export function wrong(field: Field, feedback: string, mistake?: string): Mark {
  return { verdict: "wrong", field: field.name, feedback, mistake };
}

/** Marks a wrong answer with the first slip that explains it, or else with `otherwise`. */
export function diagnose<Value>(
  field: Field,
  given: Value,
  slips: readonly Slip<Value>[],
  otherwise: string,
): Mark {
  const slip = slips.find(([, answer]) => answer === given);
  return wrong(field, slip?.[2] ?? otherwise, slip?.[0]);
}

/** Makes a question's `mark`. An empty field, or one that its reader refuses, is left unread. */
export function marker(judge: (read: Read) => Mark): (answers: Answers) => Mark {
  return (answers) => {
    let reading: Field | undefined;
    const read: Read = (field, reader) => {
      reading = field;
      const text = answers[field.name] ?? "";
      if (text.trim() !== "") return reader(text);
      throw new InputError(
        field.choices ? `Choose an answer: ${field.label}` : `Fill in “${field.label}”.`,
      );
    };
    try {
      return judge(read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { verdict: "unread", field: reading?.name, feedback: error.message };
    }
  };
}

export function readCount(text: string): number {
  return readInteger(text, "The answer", 0, Number.MAX_SAFE_INTEGER);
}
