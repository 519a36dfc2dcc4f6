import { cyclesOf, inverse, type ComposeOrder } from "#maths/permutation/permutation.ts";
import { samePermutation } from "#maths/permutation/product.ts";
import type { Term } from "#readers/permutation/factors.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { faults } from "#readers/text/input-error.ts";
import { msg, type Words } from "#words/message.ts";
import type { OwnProblem } from "../kind.ts";
import { spell } from "../read-cycles.ts";
import { isSeparate, readWritten, type Written } from "../written.ts";
import type { ProductProblem } from "./problems.ts";

/** A teacher's expression that has none of the dealt shapes. */
export interface OwnProduct {
  readonly task: "work-out";
  readonly written: Written;
}

const fault = faults({
  "nothing-to-multiply": msg(
    "Those cycles share no number, so they are their own answer. Give cycles that overlap, a power or an inverse.",
  ),
});

/** A power, an inverse or a conjugate is asked as a dealt one is, which has its own mistakes. */
function asDealt(text: string, own: OwnProblem): ProductProblem | undefined {
  const termsOf = (problem: string): readonly Term[] => readPermutation(problem, own).factors;
  const cyclesIn = ({ permutation }: Term): ProductProblem["factors"][number] =>
    cyclesOf(permutation);
  const terms = termsOf(text);
  const [first, second, third] = terms;
  if (
    terms.length === 3 &&
    first!.text.endsWith("^-1") &&
    samePermutation(inverse(first!.permutation), third!.permutation)
  ) {
    return { task: "conjugate", factors: [third!, second!].map(cyclesIn) };
  }
  const [, base, power] = (terms.length === 1 && /^([\d\s(),]+)\^(-1|\d{1,9})$/.exec(text)) || [];
  if (!base) return undefined;
  const exponent = Number(power);
  const { written } = readWritten({ ...own, problem: base });
  if (written.form !== "cycles") return undefined;
  if (!isSeparate(written)) {
    const isPair = exponent === -1 && written.cycles.length === 2;
    return isPair ? { task: "invert", factors: written.cycles.map((cycle) => [cycle]) } : undefined;
  }
  const factors = [written.cycles];
  if (exponent === -1) return { task: "invert", factors };
  return exponent > 1 ? { task: "power", factors, exponent } : undefined;
}

export function readProduct(own: OwnProblem): ProductProblem | OwnProduct {
  const { written } = readWritten(own);
  if (isSeparate(written)) throw fault("nothing-to-multiply");
  const isPlain = written.form === "expression" && !written.text.includes("∘");
  return (isPlain && asDealt(written.text, own)) || { task: "work-out", written };
}

/** What each power or bracket of an expression comes to, and the product under a power. */
export function innerSteps(written: Written, compose: ComposeOrder): Words[] {
  if (written.form !== "expression") return [];
  return readPermutation(written.text, { compose }).factors.flatMap(
    ({ text, made, permutation }) => {
      if (!made) return [];
      const values = { text, value: spell(permutation) };
      return made.kind === "power"
        ? msg("In {text}, the permutation that is raised is {base}, so the power is {value}.", {
            ...values,
            base: spell(made.base.permutation),
          })
        : msg("{text} comes to {value}.", values);
    },
  );
}
