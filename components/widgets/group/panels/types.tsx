import type { VNode } from "preact";
import { FORMULA_LIMIT, largestOrder, LISTING_LIMIT } from "#maths/group/cycle-types.ts";
import { TypeTable } from "#puzzles/group/type-table.tsx";
import { rich } from "#ui/rich.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";
import type { PanelProps } from "../use-findings.ts";

export function Types({ job }: PanelProps): VNode {
  const types = job.answer?.types;
  return (
    <>
      <Verdict>
        {types
          ? rich(
              "The positions have <b>{count, plural, one {# cycle type} other {# cycle types}}</b>. The largest order is <b>{order, number}</b>.",
              { count: types.length, order: largestOrder(types) },
            )
          : job.status === "done"
            ? t(
                "There are too many positions to sort by type. The table takes up to {positions, number}, or everything or the even half on up to {counters} counters.",
                { positions: LISTING_LIMIT, counters: FORMULA_LIMIT },
              )
            : t("Not counted yet.")}
      </Verdict>
      <Answer>{types && <TypeTable types={types} />}</Answer>
    </>
  );
}
