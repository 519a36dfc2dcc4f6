import { expect, it } from "vitest";
import { cyclesOf, writeCycles } from "#maths/permutation/permutation.ts";
import { samePermutation } from "#maths/permutation/product.ts";
import { seededRandom } from "#maths/random.ts";
import { readQuestion } from "#readers/permutation/question.ts";
import { attempt } from "#readers/text/attempt.ts";
import { stepsOf } from "#widgets/permutation/steps.ts";
import { TARGETS } from "../../../../scripts/fuzzing/targets.ts";

const steps = (text: string, compose: any = "left-to-right") =>
  stepsOf(readQuestion(text, compose));
const lines = (text: string) =>
  steps(text).map(
    ({ kind, sides, result }) => `${kind}: ${sides.join(" = ")} → ${writeCycles(cyclesOf(result))}`,
  );

it("works an inner product before its square", () => {
  expect(lines("((1 3 5 2)(2 4 5))^2")).toEqual([
    "product: (1 3 5 2)(2 4 5) → (1 3 2)(4 5)",
    "power: ((1 3 5 2)(2 4 5))^2 = ((1 3 2)(4 5))^2 → (1 2 3)",
  ]);
});

it("takes the remainder in each cycle", () => {
  expect(steps("((1 2 3)(4 5 6 7 8))^2024")).toMatchObject([
    {
      turns: [
        { laps: 674n, remainder: 2 },
        { laps: 404n, remainder: 4 },
      ],
    },
  ]);
  expect(steps("(1 2 3)^-2")).toMatchObject([{ turns: [{ laps: -1n, remainder: 1 }] }]);
});

it("reverses a product to undo it, and knows a conjugate", () => {
  expect(lines("s = (1 2 3), t = (3 4), (s t)^-1")[0]).toBe(
    "reversal: (s t)^-1 = t^-1 s^-1 → (1 3 4 2)",
  );
  const conjugate = "s = (1 2 3), t = (3 4), s t s^-1";
  expect(steps(conjugate).at(-1)).toMatchObject({ kind: "conjugate", renamer: { text: "s^-1" } });
  expect(steps(conjugate, "right-to-left").at(-1)).toMatchObject({ renamer: { text: "s" } });
  expect(steps("(1 2 3)(4 5)")).toEqual([]);
});

it.each(["left-to-right", "right-to-left"] as const)(
  "writes only true equations, %s",
  (compose) => {
    const random = seededRandom(compose);
    let checked = 0;
    for (let count = 0; count < 150; count++) {
      const { text } = TARGETS.permutation!.sample(random);
      for (const { sides, result } of steps(text, compose)) {
        for (const side of sides) {
          const again = attempt(() => readQuestion(side, compose));
          if (again)
            expect(samePermutation(again.permutation, result), `${side} in ${text}`).toBe(true);
          if (again) checked++;
        }
      }
    }
    expect(checked).toBeGreaterThan(300);
  },
);
