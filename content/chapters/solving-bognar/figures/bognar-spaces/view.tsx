import type { VNode } from "preact";
import { SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { traceSpaces } from "#maths/bognar/spaces.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Playback } from "#puzzles/bognar/playback.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";

const { moves: SWAP, places: SWAPPED } = SEQUENCES[5];

export function SpacesView({ value }: { value: number }): VNode {
  const step = Math.min(value, SWAP.length);
  const { position, spaces, switches } = traceSpaces(SWAP.slice(0, step));
  const done = step === SWAP.length;
  const parity = parityOf(switches);
  return (
    <div class="split">
      <BognarPicture position={position} spaces={spaces} marked={done ? SWAPPED : []} />

      <div class="column">
        <Playback moves={SWAP} step={step} />
        <Verdict open={!done} tone={parity}>
          {rich(
            "{switches, plural, one {# switch} other {# switches}} of an edge with a space: {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}.",
            { switches, parity },
          )}{" "}
          {step === 0 && t("Space A is at the top and space B at the bottom.")}
          {done &&
            t("Pieces {pieces} have changed places, and so have A and B.", { pieces: SWAPPED })}
        </Verdict>
      </div>
    </div>
  );
}
