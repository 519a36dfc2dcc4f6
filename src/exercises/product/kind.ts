import { sum } from "#maths/lists.ts";
import { orderOf } from "#maths/permutation/order.ts";
import {
  countSwitches,
  cyclesOf,
  imageOf,
  inverse,
  writeCycles,
  type ComposeOrder,
  type Cycle,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { product, trace } from "#maths/permutation/product.ts";
import { listInWords, plural } from "#words/format.ts";
import type { Kind } from "../kind.ts";
import { diagnose, marker, readCount, right, type Read, type Slip } from "../marking.ts";
import type { Field, Mark, Question } from "../question.ts";
import { readCycles, spell } from "../read-cycles.ts";
import { makers, type ProductProblem } from "./problems.ts";
import { taskOf, type Task } from "./tasks.ts";

const CYCLES: Field = { name: "cycles", label: "Answer, in cycles", type: "cycles" };
const ORDER: Field = { name: "order", label: "Order", type: "number" };

function explainOrder(cycles: readonly Cycle[]): string {
  const lengths = cycles.map((cycle) => cycle.length);
  return lengths.length === 1
    ? `A single cycle of ${lengths[0]} has order ${lengths[0]}.`
    : `The least common multiple of the lengths ${listInWords(lengths)} is ${orderOf(cycles)}.`;
}

function judgeOrder({ factors }: ProductProblem, cycles: readonly Cycle[], read: Read): Mark {
  const given = read(ORDER, readCount);
  const order = Number(orderOf(cycles));
  if (given === order) return right(explainOrder(cycles));
  const lengths = cycles.map((cycle) => cycle.length);
  const slips: Slip<number>[] = [
    [
      "overlap-ignored",
      Number(orderOf(factors.flat())),
      "The rule about lengths holds only for cycles that share no number. Multiply a and b out first.",
    ],
    [
      "lengths-multiplied",
      lengths.reduce((a, b) => a * b),
      `Multiplying the lengths gives a number of repeats that works, but everything is home together sooner than ${given}.`,
    ],
    [
      "lengths-added",
      sum(lengths),
      "You have added the lengths. The cycles all turn at once, so you need a number that every length divides.",
    ],
    [
      "longest-cycle",
      Math.max(...lengths),
      `After ${given} repeats the longest cycle is home, but another is part of the way round.`,
    ],
    [
      "switches-counted",
      countSwitches(cycles),
      "That is the number of switches. The order is how many times the whole permutation must be repeated.",
    ],
  ];
  const advice =
    given > 0 && given % order === 0
      ? `Everything is home after ${given} repeats, but not for the first time.`
      : `After ${plural(given, "repeat")}, some cycle has not gone all the way round to its start.`;
  return diagnose(ORDER, given, slips, advice);
}

function judgeCycles(task: Task, truth: Permutation, read: Read): Mark {
  const given = read(CYCLES, readCycles);
  if (spell(given) === spell(truth))
    return right(`It is ${spell(truth)}, and a bracket may start at any of its numbers.`);
  const point = [...given.keys(), ...truth.keys()].find(
    (p) => imageOf(given, p) !== imageOf(truth, p),
  )!;
  const image = imageOf(given, point);
  const slips: Slip<string>[] = [
    ...task.slips,
    [
      "backwards",
      spell(inverse(truth)),
      "Your cycles run backwards. After each number comes the one that it goes to.",
    ],
  ];
  const claim = image === point ? `leaves ${point} where it is` : `sends ${point} to ${image}`;
  return diagnose(
    CYCLES,
    spell(given),
    slips,
    `Your answer ${claim}. Follow ${point} through again.`,
  );
}

function pose(problem: ProductProblem, compose: ComposeOrder): Question {
  const task = taskOf(problem, compose);
  const truth = product(task.factors, compose);
  const cycles = cyclesOf(truth);
  const acting = compose === "left-to-right" ? task.factors : task.factors.toReversed();
  const journey = (point: number): string => trace(point, acting).join(" → ");
  const isOrder = problem.task === "order";
  const isProduct = problem.factors.length > 1;
  const direction = isProduct ? ` Products are worked from ${compose.replaceAll("-", " ")}.` : "";
  const start = cycles[0]![0]!;
  const workings = cycles.map(
    (cycle) => `${cycle.map(journey).join(", then ")}. That closes ${writeCycles([cycle])}.`,
  );
  return {
    prompt: task.ask + direction,
    picture: {
      type: "formula",
      lines: problem.factors.map((factor, index) => `${"ab"[index]} = ${writeCycles(factor)}`),
    },
    fields: [isOrder ? ORDER : CYCLES],
    answers: isOrder ? { order: String(orderOf(cycles)) } : { cycles: spell(truth) },
    key: isOrder
      ? `Order ${orderOf(cycles)}${isProduct ? `, since ab = ${spell(truth)}` : ""}.`
      : `${spell(truth)}.`,
    hints: isOrder
      ? [
          task.idea,
          `${isProduct ? `The product is ${spell(truth)}. ` : ""}A cycle of k is home after k repeats, 2k repeats, and so on. When is everything first home together?`,
        ]
      : [
          task.idea,
          `Start with ${start}: ${journey(start)}. So a bracket begins (${start} ${imageOf(truth, start)} … Carry on until you are back at ${start}.`,
        ],
    solution: {
      steps: [
        task.idea,
        ...(isOrder && !isProduct ? [] : workings),
        isOrder ? explainOrder(cycles) : `So the answer is ${spell(truth)}.`,
      ],
      demonstration: {
        widget: "permutation",
        attributes: { value: task.value, compose },
        caption: "Follow a number through the picture.",
      },
    },
    mark: marker((read) =>
      isOrder ? judgeOrder(problem, cycles, read) : judgeCycles(task, truth, read),
    ),
  };
}

export default { makers, pose } satisfies Kind<ProductProblem>;
