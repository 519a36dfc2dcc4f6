import { bognarDepths, depthOf, positionAtDepth } from "#maths/bognar/depths.ts";
import { FINGER_METHOD } from "#maths/bognar/finger-method.ts";
import { effectOf, fillingMoves, missedLayouts, SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { layoutsAt } from "#maths/bognar/layouts.ts";
import { methodLengths } from "#maths/bognar/method-lengths.ts";
import { countMoves } from "#maths/bognar/moves.ts";
import { traceSpaces } from "#maths/bognar/spaces.ts";
import { followMethod } from "#maths/bognar/step.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { depthTable } from "#maths/search/depth-table.ts";
import { finish } from "#maths/search/job.ts";

export const method = depthTable(finish(methodLengths()));
export const shortest = depthTable(finish(bognarDepths("solving")));

export const linedUp = layoutsAt(0).length;
export const missed = {
  count: missedLayouts().length,
  longest: Math.max(...missedLayouts().map((layout) => fillingMoves(layout).join("").length)),
};

const position = positionAtDepth("solving", shortest.counts.length - 1);
const byStages = followMethod(FINGER_METHOD, position).map(({ moves }) => moves);
export const scrambled = {
  text: writePosition(position),
  turnsByStages: countMoves(byStages.join(""), "fingers"),
  fewestTurns: depthOf(position, "fingers")!,
};

export const longestSequence = Math.max(...SEQUENCES.map(({ moves }) => moves.length));

export function cyclesAt(step: number): string {
  return writeCycles(effectOf(SEQUENCES.find(({ number }) => number === step)!.moves));
}

export const swapFalls = traceSpaces(SEQUENCES[5].moves).switches;

export const unguided = writePosition(positionAtDepth("generating", 15, 1234));
