import type { VNode } from "preact";
import { Button } from "#ui/button.tsx";
import { Controls, Setup } from "#ui/controls.tsx";
import { Choice, Select, Toggle } from "#ui/options.tsx";
import { Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { say, t } from "#words/message.ts";
import { downloadDepths } from "../../depths/csv.ts";
import type { Found } from "../../depths/series.ts";
import type { DepthsValue } from "./read.ts";
import { AFRESH } from "./source.ts";
import { OFFERS } from "./sources/offers.ts";

/** These stand above the picture, whose height they change. */
export function Display({ value }: { value: DepthsValue }): VNode {
  const { set } = useWidget();
  const { source, replay } = value;
  return (
    <Controls>
      <Choice
        label={t("View")}
        options={[
          ["chart", t("Chart")],
          ["table", t("Table")],
        ]}
        value={value.view}
        onChange={(view) => set({ view })}
      />
      {value.view === "chart" && (
        <Choice
          label={t("Scale")}
          options={[
            ["linear", t("Linear")],
            ["log", t("Log")],
          ]}
          value={value.scale}
          onChange={(scale) => set({ scale })}
        />
      )}
      {source.family && (
        <Toggle checked={value.compare} onChange={(on) => set({ compare: on || undefined })}>
          {t("Compare all three")}
        </Toggle>
      )}
      <Button
        icon="play"
        aria-pressed={replay !== undefined}
        onClick={() => set({ ...AFRESH, replay: replay === undefined ? 0 : undefined })}
      >
        {t("Replay slowly")}
      </Button>
    </Controls>
  );
}

interface FindingsProps {
  value: DepthsValue;
  found: readonly Found[];
  onPick(depth: number): void;
}

/** What can be done with a finished search. */
export function Findings({ value: { source, compare }, found, onPick }: FindingsProps): VNode {
  const { set } = useWidget();
  const finished = found.every(({ done }) => done);
  const file = compare ? source.family!.name : source.name;

  function showFarthest(): void {
    set(AFRESH);
    onPick(found[0]!.counts.length - 1);
  }

  return (
    <Answer>
      <Controls>
        {!compare && (
          <Button disabled={!finished} onClick={showFarthest}>
            {t("Show the farthest")}
          </Button>
        )}
        <Button icon="download" disabled={!finished} onClick={() => downloadDepths(file, found)}>
          {t("CSV")}
        </Button>
      </Controls>
    </Answer>
  );
}

export function PuzzleChoice({ value: { source } }: { value: DepthsValue }): VNode {
  const { set } = useWidget();
  return (
    <Setup class="row depths-setup">
      <Select
        label={t("Puzzle")}
        options={OFFERS.map(({ name, title }) => [name, say(title)])}
        value={source.name}
        onChange={(puzzle) => set({ ...AFRESH, puzzle, compare: undefined })}
      />
      {source.Fields && <source.Fields source={source} />}
    </Setup>
  );
}
