import type { VNode } from "preact";
import { effectOf, SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { play } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { Effect } from "#puzzles/bognar/effect.tsx";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Playback } from "#puzzles/bognar/playback.tsx";
import { aimOf } from "#puzzles/bognar/method-words.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";

interface Chosen {
  number: number;

  moves: string;
  step: number;
}

export function SequencesView({ value: { number, moves, step } }: { value: Chosen }): VNode {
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
            label={t("Step of the method")}
            labelled
            options={SEQUENCES.map((sequence) => [sequence.number, String(sequence.number)])}
            value={number}
            onChange={(sequence) => set({ sequence, step: 0 })}
          />
        </Controls>
        <Verdict open>
          <strong>{aimOf("gravity", number)}.</strong>{" "}
          {finished.length === 0
            ? t("Nothing is finished yet, so anything may move.")
            : t("It spares what is finished: {finished}.", { finished })}
        </Verdict>
        <Effect moves={moves} large />
      </div>
    </div>
  );
}
