import { readAsk, splitFeedback, type Ask, type Option } from "#lessons/ask.ts";
import { readFields, writeFields } from "#lessons/fields.ts";

/** A bar parts an answer from its reply, so one in the answer itself is escaped. */
function escapeBars(text: string): string {
  const [head] = splitFeedback(text);
  if (head === text) return text;
  const bar = text.indexOf("|", head.length);
  return escapeBars(`${text.slice(0, bar)}\\${text.slice(bar)}`);
}

/** An `ask` block as its form shows it, with any hint that is still empty. */
export function askIn(body: string): Ask {
  const { fields } = readFields(body);
  const { ask } = readAsk(fields, 0);
  // In a formula, \| is LaTeX's own.
  const plain = (text: string): string =>
    /[$`]|\\\(/.test(text) ? text : text.replaceAll("\\|", "|");
  return {
    ...ask,
    options: ask.options.map((option) => ({ ...option, text: plain(option.text) })),
    hints: fields.filter(({ name }) => name === "hint").map(({ value }) => value),
  };
}

export function writeAsk({ form, question, options, within, hints, solution }: Ask): string {
  const line = ({ text, isRight, feedback }: Option): [string, string] => [
    !isRight ? "wrong" : form === "number" ? "number" : "right",
    escapeBars(text.trim()) + (feedback.trim() && ` | ${feedback}`),
  ];
  const optional = (name: string, value: string = ""): [string, string][] =>
    value.trim() ? [[name, value]] : [];
  return writeFields([
    ["question", question],
    ...options.map(line),
    ...optional("within", within),
    ...hints.map((hint) => ["hint", hint] as const),
    ...optional("solution", solution),
  ]);
}
