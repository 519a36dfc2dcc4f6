import type { VNode } from "preact";
import { inclusionExclusion } from "#maths/counting/inclusion-exclusion.ts";
import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { formatNumber } from "#words/format.ts";
import { Setup } from "#ui/controls.tsx";
import { Slider } from "#ui/options.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

export const MOST = { pieces: 54, stacks: 9, capacity: 9 };
export type BoxSize = typeof MOST;

const SLIDERS = [
  ["pieces", msg("Pieces")],
  ["stacks", msg("Stacks")],
  ["capacity", msg("Capacity")],
] as const;

export function CorrectionsView({ value }: { value: BoxSize }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { pieces, stacks, capacity } = value;
  const corrections = inclusionExclusion(pieces, stacks, capacity);

  return (
    <div class="column">
      <Setup class="corrections-sliders">
        {SLIDERS.map(([name, label]) => (
          <Slider
            key={name}
            label={say(label)}
            min={1}
            max={MOST[name]}
            value={value[name]}
            onChange={(to) => set({ [name]: to })}
          />
        ))}
      </Setup>
      <Verdict>
        {rich(
          "After {terms, plural, one {# term} other {# terms}} the total is <b>{total, number}</b>. The last-stack rule gives N({pieces}, {stacks}) = {count, number}.",
          {
            terms: corrections.length,
            total: corrections.at(-1)!.runningTotal,
            pieces,
            stacks,
            count: countArrangements(pieces, equalCapacities(stacks, capacity)),
          },
        )}
      </Verdict>
      <div
        class="corrections scrolls picture"
        role="group"
        aria-label={t("The terms")}
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Stacks made to overflow")}</th>
              <th scope="col">{t("Pieces left")}</th>
              <th scope="col">{t("Choices of stacks × sharings")}</th>
              <Answer>
                <th scope="col">{t("Total so far")}</th>
              </Answer>
            </tr>
          </thead>
          <tbody>
            {corrections.map(({ overfull, left, choices, sharings, runningTotal }) => (
              <tr key={overfull}>
                <th scope="row">{overfull}</th>
                <td>{left}</td>
                <td>
                  {overfull > 0 && (overfull % 2 === 0 ? "+ " : "− ")}
                  {formatNumber(choices)} × {formatNumber(sharings)}
                  <small>
                    C({stacks}, {overfull}) × C({left + stacks - 1}, {stacks - 1})
                  </small>
                </td>
                <Answer>
                  <td>{formatNumber(runningTotal)}</td>
                </Answer>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
