import type { VNode } from "preact";
import { cayleyGraph } from "#maths/group/cayley.ts";
import { knownPuzzle } from "#maths/group/families.ts";
import { isEven } from "#maths/group/images.ts";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";
import css from "./styles.css?inline";

function rowsOf(size: number, even: boolean): string[] {
  return cayleyGraph(knownPuzzle({ family: "symmetric", size }).moves)
    .filter(({ images }) => isEven(images) === even)
    .map(({ images }) => images.map((tile) => tile + 1).join("\u00a0"))
    .sort();
}

const partnerOf = (row: string): string => row.replace(/[12]/g, (tile) => String(3 - Number(tile)));

export function EvenPartners({ value }: { value: { tiles: number; step: number } }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { tiles, step } = value;
  const evens = rowsOf(tiles, true);
  const paired = evens.slice(0, step).flatMap((row) => [row, partnerOf(row)]);
  const list = (even: boolean): VNode => (
    <div>
      <p class={even ? "even" : "odd"}>{even ? t("Even rows") : t("Odd rows")}</p>
      <ul data-parity={even ? "even" : "odd"}>
        {rowsOf(tiles, even).map((row) => (
          <li
            key={row}
            data-paired={paired.includes(row) || undefined}
            aria-current={paired.slice(-2).includes(row) || undefined}
          >
            {row}
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <div class="column">
      <div class="picture partners">
        {list(true)}
        {list(false)}
      </div>
      <Stepper step={step} last={evens.length} onStep={(to) => set({ step: to })} />
      <Verdict open>
        {step === 0
          ? t("Here is every row of {tiles} tiles.", { tiles })
          : step < evens.length
            ? t("Switch tiles 1 and 2, and {even} becomes {odd}.", {
                even: paired.at(-2)!,
                odd: paired.at(-1)!,
              })
            : t("Nobody is left over: {count} even and {count} odd.", { count: step })}
      </Verdict>
    </div>
  );
}
