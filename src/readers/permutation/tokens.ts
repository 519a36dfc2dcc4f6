/** A bracket with no other inside it. */
export const LIST = /^[([{]./s;

/** Splits into exponents, innermost brackets, words and single signs. */
export function tokensOf(text: string): string[] {
  const token =
    /\^\s?([({]\s?[-+]?\s?\d+\s?[)}]|[-+]?\s?\d+(?![.,]?\d))|[([{][^()[\]{}]*[)\]}]|size ?= ?\d+|\p{L}+|\d+|\S/gu;
  return text.match(token) ?? [];
}
