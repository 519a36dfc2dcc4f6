import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { takeCensus } from "#maths/graph-puzzle/classes.ts";
import { orderedArrangement, slideFrom, type Arrangement } from "#maths/graph-puzzle/graph.ts";
import { withTracks } from "#maths/graph-puzzle/graphs.ts";
import { sameList, sum, switched } from "#maths/lists.ts";
import { shuffled } from "#maths/random.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { toggled } from "#puzzles/proof-figures/numbers.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Toggle } from "#ui/options.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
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
  const { set } = useWidget();
  const { places, extras } = tray;
  const graph = withTracks(tray.graph, ...added.map((index) => extras[index]!));
  const { classes, classOf } = useMemo(() => takeCensus(graph), [tray, String(added)]);
  const sizes = classes.map(({ size }) => size);
  const current = classOf(tiles);
  const isGoal = sameList(tiles, orderedArrangement(graph));
  const show = (next?: Arrangement): void => next && set({ tiles: next.join(" ") });
  const tracks = graph.tracks.map(([a, b]) => `${places[a]!.name} to ${places[b]!.name}`);

  function comment(): string {
    if (isGoal) return "This is the goal, in class 1.";
    return `This one is in class ${current + 1}, so it ${current === 0 ? "can" : "cannot"} be solved.`;
  }

  return (
    <div class="column">
      <Beside
        stacked={places.every(({ y }) => y === 0)}
        picture={
          <div role="group" aria-label={`Tray with tracks from ${tracks.join(", ")}`}>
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
              {extras.length > 1 && <legend class="label">Spokes</legend>}
              {extras.map(([spot], index) => (
                <Toggle
                  key={index}
                  checked={added.includes(index)}
                  onChange={() => set({ added: toggled(added, index).join(" ") })}
                >
                  {extras.length > 1 ? places[spot]!.name : "Diagonal track"}
                </Toggle>
              ))}
            </fieldset>
          </Controls>
        )}
        <Verdict tone={isGoal ? "good" : current === 0 ? "plain" : "bad"}>
          The {formatNumber(sum(sizes))} arrangements form{" "}
          <b>
            {plural(sizes.length, "class", "classes")}
            {new Set(sizes).size === 1 && ` of ${formatNumber(sizes[0]!)}`}
          </b>
          . {comment()}
        </Verdict>
        <Controls>
          <Button
            icon="swap"
            onClick={() => show(switched(tiles, tiles.indexOf(1), tiles.indexOf(2)))}
          >
            Switch 1 and 2
          </Button>
          <Button icon="shuffle" onClick={() => show(shuffled(tiles, Math.random))}>
            Tip out
          </Button>
        </Controls>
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
