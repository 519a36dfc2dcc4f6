import type { VNode } from "preact";
import { SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { traceSpaces } from "#maths/bognar/spaces.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { plural } from "#words/format.ts";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Playback } from "#puzzles/bognar/playback.tsx";
import { Verdict } from "#ui/verdict.tsx";

const { moves: SWAP, places: SWAPPED } = SEQUENCES[5];

export function SpacesView({ value }: { value: number }): VNode {
  const step = Math.min(value, SWAP.length);
  const { position, spaces, switches } = traceSpaces(SWAP.slice(0, step));
  const done = step === SWAP.length;
  const parity = parityOf(switches);
  return (
    <div class="column">
      <BognarPicture position={position} spaces={spaces} marked={done ? SWAPPED : []} />
      <Verdict open tone={parity}>
        {plural(switches, "switch", "switches")} of an edge with a space: <strong>{parity}</strong>.{" "}
        {step === 0 && "Space A is at the top and space B at the bottom."}
        {done && `Pieces ${SWAPPED.join(" and ")} have changed places, and so have A and B.`}
      </Verdict>
      <Playback moves={SWAP} step={step} />
    </div>
  );
}
