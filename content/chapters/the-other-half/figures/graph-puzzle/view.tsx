import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { takeCensus } from "#maths/graph-puzzle/classes.ts";
import { orderedArrangement, slideFrom, type Arrangement } from "#maths/graph-puzzle/graph.ts";
import { withTracks } from "#maths/graph-puzzle/graphs.ts";
import { sameList, sum, switched } from "#maths/lists.ts";
import { shuffled } from "#maths/random.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { toggled } from "#puzzles/proof-figures/numbers.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Toggle } from "#ui/options.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, say } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClassGallery } from "./classes.tsx";
import { GraphPicture, speakArrangement } from "./picture.tsx";
import css from "./styles.css?inline";
import type { Tray } from "./trays.ts";

interface GraphPuzzle {
  readonly tray: Tray;
  /** Indices into the tray's extras. */
  readonly added: readonly number[];
  readonly tiles: Arrangement;
}

export function GraphPuzzleView({ value: { tray, added, tiles } }: { value: GraphPuzzle }): VNode {
  useStyles(css);
  const { set, replace } = useWidget();
  const { places, extras } = tray;
  const graph = withTracks(tray.graph, ...added.map((index) => extras[index]!));
  const { classes, classOf } = useMemo(() => takeCensus(graph), [tray, String(added)]);
  const sizes = classes.map(({ size }) => size);
  const current = classOf(tiles);
  const isGoal = sameList(tiles, orderedArrangement(graph));
  const show = (next?: Arrangement): void => next && set({ tiles: next.join(" ") });
  const tracks = graph.tracks.map(([a, b]) =>
    t("{from} to {to}", { from: places[a]!.name, to: places[b]!.name }),
  );

  function comment(): string {
    if (isGoal) return t("This is the goal, in class 1.");
    if (current === 0) return t("This one is in class 1, so it can be solved.");
    return t("This one is in class {number}, so it cannot be solved.", { number: current + 1 });
  }

  return (
    <div class="column">
      <Beside
        stacked={places.every(({ y }) => y === 0)}
        picture={
          <div role="group" aria-label={t("A tray with these tracks: {tracks}", { tracks })}>
            <GraphPicture
              graph={graph}
              places={places}
              tiles={tiles}
              onSlide={(spot) => show(slideFrom(graph, tiles, spot))}
            />
            <p class="spoken" aria-live="polite">
              {speakArrangement(places, tiles)}
            </p>
          </div>
        }
      >
        {extras.length > 0 && (
          <Controls class="column">
            <fieldset class="graph-extras">
              {extras.length > 1 && <legend class="label">{t("Spokes")}</legend>}
              {extras.map(([spot], index) => (
                <Toggle
                  key={index}
                  checked={added.includes(index)}
                  onChange={() => set({ added: toggled(added, index).join(" ") })}
                >
                  {extras.length > 1 ? say(places[spot]!.name) : t("Diagonal track")}
                </Toggle>
              ))}
            </fieldset>
          </Controls>
        )}

        <Controls>
          <Button
            icon="swap"
            onClick={() => show(switched(tiles, tiles.indexOf(1), tiles.indexOf(2)))}
          >
            {t("Switch 1 and 2")}
          </Button>
          <Button
            icon="shuffle"
            onClick={() => replace({ tiles: shuffled(tiles, Math.random).join(" ") })}
          >
            {t("Tip out")}
          </Button>
        </Controls>
        <Verdict tone={isGoal ? "good" : current === 0 ? "plain" : "bad"}>
          <span class="graph-remark">
            {new Set(sizes).size === 1
              ? rich(
                  "The {total, number} positions form <b>{count, plural, one {# class} other {# classes}} of {size, number}</b>.",
                  { total: sum(sizes), count: sizes.length, size: sizes[0]! },
                )
              : rich(
                  "The {total, number} positions form <b>{count, plural, one {# class} other {# classes}}</b>.",
                  { total: sum(sizes), count: sizes.length },
                )}{" "}
            {comment()}
          </span>
        </Verdict>
      </Beside>
      <Answer>
        <ClassGallery
          graph={graph}
          places={places}
          classes={classes}
          current={current}
          onChoose={show}
        />
      </Answer>
    </div>
  );
}
