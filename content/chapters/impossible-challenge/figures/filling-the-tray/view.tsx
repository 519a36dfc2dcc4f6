import type { JSX } from "preact";
import { factorial } from "#maths/counting/factorial.ts";
import { range } from "#maths/lists.ts";
import { shuffled } from "#maths/random.ts";
import { BLANK, orderedBoard } from "#maths/sliding/board.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

export function FillingTheTray({
  value,
}: {
  value: { side: number; placed: number[] };
}): JSX.Element {
  useStyles(css);
  const { side, placed } = value;
  const { set, replace } = useWidget();
  const all = orderedBoard({ rows: side, cols: side });
  const cells = all.tiles.length;
  const loose = all.tiles.filter((tile) => !placed.includes(tile));
  const ways = factorial(cells) / factorial(loose.length);
  const choices = range(placed.length).map((before) => cells - before);
  const place = (tiles: number[]): void => set({ placed: tiles.join(" ") || undefined });

  const product = choices.join(" × ");

  function remark(): JSX.Element {
    if (placed.length === 0)
      return rich("There are {cells} choices for the first cell: any tile, or the blank.", {
        cells,
      });
    if (loose.length === 0)
      return rich("{product} = <b>{ways, number}</b> ways to fill the tray.", { product, ways });
    if (placed.length === 1)
      return rich("{cells} ways to fill 1 cell, with {left} choices for the next.", {
        cells,
        left: loose.length,
      });
    return rich(
      "{product} = <b>{ways, number}</b> ways to fill {filled, plural, one {# cell} other {# cells}}, with {left, plural, one {# choice} other {# choices}} for the next.",
      { product, ways, filled: placed.length, left: loose.length },
    );
  }

  return (
    <div class="column">
      <Controls class="row centred">
        <Choice
          label={t("Size of the tray")}
          options={[2, 3, 4].map((n) => [n, `${n}×${n}`])}
          value={side}
          onChange={(n) => replace({ side: n, placed: undefined })}
        />
      </Controls>
      <div class="filling picture" style={{ "--side": side }}>
        <BoardPicture
          board={{ ...all, tiles: [...placed, ...loose] }}
          absent={loose}
          zero
          control={{
            "aria-label":
              placed.length === 0
                ? t("An empty tray of {cells} cells.", { cells })
                : t("A tray of {cells} cells, holding {placed}.", { cells, placed }),
          }}
        />
        <Controls class="filling-loose">
          {all.tiles.map((tile) => (
            <Button
              label={tile === BLANK ? t("Put in 0, the blank") : t("Put in {tile}", { tile })}
              disabled={placed.includes(tile)}
              onClick={() => place([...placed, tile])}
            >
              {tile}
            </Button>
          ))}
        </Controls>
      </div>

      <Stepper
        unit="Square"
        step={placed.length}
        last={cells}
        pace={500}
        onStep={(count) => place([...placed, ...shuffled(loose, Math.random)].slice(0, count))}
      />

      <Verdict open>{remark()}</Verdict>
    </div>
  );
}
