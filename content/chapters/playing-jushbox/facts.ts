import { articleSteps } from "#maths/jushbox/article.ts";
import { type Box, formatBox } from "#maths/jushbox/box.ts";
import { stackByStack } from "#maths/jushbox/method.ts";
import { inColumns, inLayers, startingBox } from "#maths/jushbox/objectives.ts";
import { recordFor } from "#maths/jushbox/records.ts";
import { rowDepths } from "#maths/jushbox/row-depths.ts";
import { scramble } from "#maths/jushbox/scramble.ts";
import { movesOf } from "#maths/jushbox/steps.ts";
import { sum } from "#maths/lists.ts";
import { seededRandom } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";

interface Figures {
  goal: string;
  article: number;
  shortest: number;
}

function figures(goal: Box): Figures {
  const task = { start: startingBox(goal.length), goal };
  return {
    goal: formatBox(goal),
    article: movesOf(articleSteps(task)!).length,
    shortest: recordFor(task)!.lowerBound,
  };
}

function inBothSizes(goal: (stacks: number) => Box): { row: Figures; box: Figures } {
  return { row: figures(goal(3)), box: figures(goal(9)) };
}

export const adjacent = inBothSizes((stacks) => inColumns("RYB", stacks));
export const outer = inBothSizes((stacks) => inColumns("BRY", stacks));
export const shift = inBothSizes((stacks) => inColumns("RBY", stacks));
export const layers = inBothSizes((stacks) => inLayers("YRB", stacks));

export const layersByMethod = movesOf(
  finish(stackByStack({ start: startingBox(3), goal: inLayers("YRB", 3) }))!,
).length;

export const muddle = formatBox(scramble(startingBox(), 400, seededRandom("muddle")));

const counts = finish(rowDepths());
export const row = { positions: sum(counts), farthest: counts.length - 1 };
