/** A bracket with no other inside it. */
export const LIST = /^[([{]./s;

/** A name that has been found in the text, and marked so that it is not taken for points: `⟨s⟩`. */
export const NAME = /^⟨./s;

/** Splits into exponents, innermost brackets, names, words and single signs. */
export function tokensOf(text: string): string[] {
  const token =
    /\^\s?([({]\s?[-+]?\s?\d+\s?[)}]|[-+]?\s?\d+(?![.,]?\d))|[([{][^()[\]{}⟨]*[)\]}]|⟨[^⟨⟩\s]+⟩|size ?= ?\d+|\p{L}+|\d+|\S/gu;
  return text.match(token) ?? [];
}
