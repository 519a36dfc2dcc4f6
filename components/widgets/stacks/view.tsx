import type { VNode } from "preact";
import type { Count } from "#maths/counting/count.ts";
import { Fold } from "#ui/controls.tsx";
import { Examples } from "#ui/examples.tsx";
import { Toggle } from "#ui/options.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import type { Result } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { ColumnChart } from "./column-chart.tsx";
import { Fields } from "./fields.tsx";
import { Grid } from "./grid/grid.tsx";
import type { StacksValue } from "./read.ts";
import { sheetOf } from "./sheet.ts";
import css from "./styles.css?inline";
import { Sum } from "./sum.tsx";
import { EveryDigit, Summary } from "./summary.tsx";
import { FillSteps, Tools } from "./tools.tsx";
import { useCount } from "./use-count.ts";
import { useEdits } from "./use-edits.ts";

function resultOf({ arrangements, colourings, positions, edits }: Count): Result {
  return {
    status: "ready",
    arrangements: String(arrangements),
    colourings: String(colourings),
    positions: String(positions),
    edited: edits.length,
  };
}

export function StacksView({ value }: { value: StacksValue }): VNode {
  useStyles(css);
  const { count, working, failure } = useCount(value.problem);
  const unfinished: Result = failure
    ? { status: "error", message: failure }
    : { status: "working" };
  useResult(count && !working ? resultOf(count) : unfinished);

  return (
    <div class="column stacks" aria-busy={working && !failure}>
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
      {count ? <Table count={count} value={value} /> : <p class="note">Building the table…</p>}
    </div>
  );
}

function Table({ count, value }: { count: Count; value: StacksValue }): VNode {
  const { set, answerHidden, locked } = useWidget();
  const sheet = sheetOf(count, value, answerHidden);
  const editing = useEdits(sheet, value.problem.edits);
  return (
    <>
      <Grid sheet={sheet} editing={editing} />
      <FillSteps sheet={sheet} />
      <Sum sheet={sheet} />
      <Summary sheet={sheet} />
      <Tools sheet={sheet} editing={editing} />
      <Fields value={value} />
      {value.chart && <ColumnChart sheet={sheet} />}
      <EveryDigit sheet={sheet} />
      <Fold title={locked ? "Chart" : "Examples and chart"}>
        <Examples keep={["chart"]} />
        <Toggle checked={value.chart} onChange={(chart) => set({ chart })}>
          Plot the picked column
        </Toggle>
      </Fold>
    </>
  );
}
