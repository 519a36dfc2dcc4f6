import { readChoice } from "#readers/text/scalars.ts";
import type { Kind } from "../kind.ts";
import { marker, right, wrong } from "../marking.ts";
import type { Field, Question } from "../question.ts";
import type { FlawProblem } from "./argument.ts";
import { searching, switchesAsSlides, verdict } from "./boards.ts";
import { inversions, lowerBound, otherGoal, singleRow } from "./limits.ts";
import { inverseOfProduct, order, parityOfProduct } from "./products.ts";
import { half, neverBoth, oddOrder, oneSwitch, threeCycles } from "./proofs.ts";
import { colours, countingBoards } from "./trays.ts";

const makers: Kind<FlawProblem>["makers"] = {
  1: [verdict, verdict, searching, countingBoards, colours, switchesAsSlides],
  2: [inversions, otherGoal, order, parityOfProduct, inverseOfProduct],
  3: [oneSwitch, neverBoth, half, threeCycles, oddOrder, singleRow, lowerBound],
};

function pose({ opening, picture, steps, hint, demonstration }: FlawProblem): Question {
  // Steps are numbered from 1, so 0 stands for none.
  const flawed = steps.findIndex((step) => step.isWrong) + 1;
  const correction = steps[flawed - 1]?.why;
  const choices = [
    ...steps.map(({ text }, index) => ({ value: String(index + 1), label: text })),
    { value: "none", label: "Every step is sound." },
  ];
  const field: Field = {
    name: "step",
    label: "Which is the first step that is wrong, or does not follow?",
    type: "steps",
    choices,
  };
  // Steps are suspected in fixed pairs, so that the hint favours neither of the two.
  const suspect = Math.min(2 * Math.ceil((flawed || 3) / 2) - 1, steps.length - 1);
  return {
    prompt: opening,
    picture,
    fields: [field],
    answers: { step: flawed ? String(flawed) : "none" },
    key: correction ? `Step ${flawed}. ${correction}` : "No step is wrong: the argument is sound.",
    hints: [hint, `If anything is wrong, it is step ${suspect} or step ${suspect + 1}.`],
    solution: {
      steps: steps
        .slice(0, flawed || undefined)
        .map(
          ({ why, isWrong }, index) =>
            `Step ${index + 1} is ${isWrong ? "the flaw" : "sound"}. ${why}`,
        ),
      demonstration,
    },
    mark: marker((read) => {
      const values = choices.map(({ value }) => value);
      const chosen = Number(read(field, (text) => readChoice(text, "The step", values))) || 0;
      if (chosen === flawed)
        return right(correction ?? "Each step is true, and follows from those before it.");
      if (chosen === 0) return wrong(field, `One of the steps does fail. ${hint}`, "flaw-missed");
      return flawed > 0 && chosen > flawed
        ? wrong(
            field,
            `By step ${chosen} the damage is done. Look earlier, for the step where things first go wrong.`,
            "too-late",
          )
        : wrong(field, `Step ${chosen} is sound. ${steps[chosen - 1]!.why}`, "sound-step");
    }),
  };
}

export default { makers, pose } satisfies Kind<FlawProblem>;
