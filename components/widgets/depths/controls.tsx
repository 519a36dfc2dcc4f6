import type { VNode } from "preact";
import { writeBoard, writeSize, type Board } from "#maths/sliding/board.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Setup } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { Choice, Select, Toggle } from "#ui/options.tsx";
import { Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { downloadDepths } from "./csv.ts";
import { PUZZLE_NAMES, PUZZLE_TITLES } from "./puzzles.ts";
import type { DepthsValue } from "./read.ts";
import type { Found } from "./series.ts";

/** A pick or a replay belongs to one search. */
const AFRESH: Patch = { depth: undefined, nth: undefined, replay: undefined };

interface DisplayProps {
  value: DepthsValue;
  found: readonly Found[];
  finished: boolean;
}

export function Display({ value, found, finished }: DisplayProps): VNode {
  const { set } = useWidget();
  const { compare, replay } = value;
  const farthest = { ...AFRESH, depth: found[0]!.counts.length - 1 };
  return (
    <Controls>
      <Choice
        label="View"
        options={[
          ["chart", "Chart"],
          ["table", "Table"],
        ]}
        value={value.view}
        onChange={(view) => set({ view })}
      />
      {value.view === "chart" && (
        <Choice
          label="Scale"
          options={[
            ["linear", "Linear"],
            ["log", "Log"],
          ]}
          value={value.scale}
          onChange={(scale) => set({ scale })}
        />
      )}
      {value.puzzle.subject.kind === "bognar" && (
        <Toggle checked={value.compare} onChange={(on) => set({ compare: on || undefined })}>
          Compare all three
        </Toggle>
      )}
      <Button
        icon="play"
        aria-pressed={replay !== undefined}
        onClick={() => set({ ...AFRESH, replay: replay === undefined ? 0 : undefined })}
      >
        Replay slowly
      </Button>
      <Answer>
        {!compare && (
          <Button disabled={!finished} onClick={() => set(farthest)}>
            Show the farthest
          </Button>
        )}
        <Button icon="download" disabled={!finished} onClick={() => downloadDepths(found)}>
          CSV
        </Button>
      </Answer>
    </Controls>
  );
}

/** A size and a goal could disagree, so typing in either field drops the other. */
function SlidingFields({ goal, notes }: { goal: Board; notes: readonly string[] }): VNode {
  const size = writeSize(goal);
  const sliding = { ...AFRESH, puzzle: "sliding" };
  return (
    <>
      <Field attribute="size" label="Size" shown={size} also={{ ...sliding, goal: undefined }} />
      <Field
        attribute="goal"
        label="Goal"
        lines={1}
        shown={writeBoard(goal)}
        note={notes.join(" ")}
        also={(text) => ({ ...sliding, size: text.trim() ? undefined : size })}
      />
    </>
  );
}

export function PuzzleChoice({ value }: { value: DepthsValue }): VNode {
  const { set } = useWidget();
  const { name, subject } = value.puzzle;
  return (
    <Setup class="row depths-setup">
      <Select
        label="Puzzle"
        options={PUZZLE_NAMES.map((puzzle) => [puzzle, PUZZLE_TITLES[puzzle]])}
        value={name}
        onChange={(puzzle) => set({ ...AFRESH, puzzle, compare: undefined })}
      />
      {subject.kind === "sliding" && <SlidingFields goal={subject.goal} notes={value.notes} />}
    </Setup>
  );
}
