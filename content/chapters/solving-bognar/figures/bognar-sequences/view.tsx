import type { VNode } from "preact";
import { effectOf, SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { play } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { listInWords } from "#words/format.ts";
import { Effect } from "#puzzles/bognar/effect.tsx";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Playback } from "#puzzles/bognar/playback.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface Chosen {
  number: number;
  aim: string;
  moves: string;
  step: number;
}

export function SequencesView({ value: { number, aim, moves, step } }: { value: Chosen }): VNode {
  const { set } = useWidget();
  const finished = SEQUENCES.filter((earlier) => earlier.number < number)
    .flatMap(({ places }) => [...places])
    .sort();
  return (
    <div class="split">
      <div class="column">
        <BognarPicture
          position={play(SOLVED, moves.slice(0, step), "gravity")}
          marked={step === moves.length ? effectOf(moves).flat() : []}
        />
        <Playback moves={moves} step={step} />
      </div>
      <div class="column">
        <Controls>
          <Choice
            label="Step of the method"
            labelled
            options={SEQUENCES.map((sequence) => [sequence.number, String(sequence.number)])}
            value={number}
            onChange={(sequence) => set({ sequence, step: 0 })}
          />
        </Controls>
        <Effect moves={moves} large />
        <Verdict open>
          <strong>{aim}.</strong>{" "}
          {finished.length === 0
            ? "Nothing is finished yet, so anything may move."
            : `It spares what is finished: ${listInWords(finished)}.`}
        </Verdict>
      </div>
    </div>
  );
}
