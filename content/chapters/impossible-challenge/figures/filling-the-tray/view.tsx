import type { JSX } from "preact";
import { factorial } from "#maths/counting/factorial.ts";
import { range } from "#maths/lists.ts";
import { shuffled } from "#maths/random.ts";
import { BLANK, orderedBoard } from "#maths/sliding/board.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { nameTile } from "#puzzles/sliding/spoken.ts";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

export function FillingTheTray({
  value,
}: {
  value: { side: number; placed: number[] };
}): JSX.Element {
  useStyles(css);
  const { side, placed } = value;
  const { set } = useWidget();
  const all = orderedBoard({ rows: side, cols: side });
  const cells = all.tiles.length;
  const loose = all.tiles.filter((tile) => !placed.includes(tile));
  const ways = factorial(cells) / factorial(loose.length);
  const choices = range(placed.length).map((before) => cells - before);
  const place = (tiles: number[]): void => set({ placed: tiles.join(" ") || undefined });

  return (
    <div class="column">
      <div class="filling picture" style={{ "--side": side }}>
        <BoardPicture
          board={{ ...all, tiles: [...placed, ...loose] }}
          absent={loose}
          zero
          control={{
            "aria-label": `A tray of ${cells} cells, holding ${placed.join(", ") || "nothing"}.`,
          }}
        />
        <Controls class="filling-loose">
          {all.tiles.map((tile) => (
            <Button
              label={tile === BLANK ? "Put in 0, the blank" : `Put in ${nameTile(tile)}`}
              disabled={placed.includes(tile)}
              onClick={() => place([...placed, tile])}
            >
              {tile}
            </Button>
          ))}
        </Controls>
      </div>
      <Verdict open>
        <span class="filling-sum">
          {placed.length === 0
            ? `There are ${cells} choices for the first cell: any tile, or the blank.`
            : choices.join(" × ")}
          {placed.length > 1 && (
            <>
              {" "}
              = <strong>{formatNumber(ways)}</strong>
            </>
          )}
          {placed.length > 0 &&
            (loose.length > 0
              ? ` ways to fill ${plural(placed.length, "cell")}, with ${plural(loose.length, "choice")} for the next.`
              : " ways to fill the tray.")}
        </span>
      </Verdict>
      <Stepper
        unit="Cell"
        step={placed.length}
        last={cells}
        pace={500}
        onStep={(count) => place([...placed, ...shuffled(loose, Math.random)].slice(0, count))}
      />
      <Controls class="row centred">
        <Choice
          label="Size of the tray"
          options={[2, 3, 4].map((n) => [n, `${n}×${n}`])}
          value={side}
          onChange={(n) => set({ side: n, placed: undefined })}
        />
      </Controls>
    </div>
  );
}
