import type { VNode } from "preact";
import type { SlidingClass } from "#maths/graph-puzzle/classes.ts";
import type { Arrangement, Graph } from "#maths/graph-puzzle/graph.ts";
import { range } from "#maths/lists.ts";
import { t } from "#words/message.ts";
import { GraphPicture, speakArrangement } from "./picture.tsx";
import type { Place } from "./trays.ts";

interface GalleryProps {
  graph: Graph;
  places: readonly Place[];
  classes: readonly SlidingClass[];
  current: number;
  onChoose(tiles: Arrangement): void;
}

const ROOM = 6;

/** One member of each of the first few classes. The current class always has a place. */
export function ClassGallery({ graph, places, classes, current, onChoose }: GalleryProps): VNode {
  const shown = range(Math.min(ROOM, classes.length));
  if (current >= ROOM) shown[ROOM - 1] = current;
  return (
    <div class="graph-classes" role="group" aria-label={t("One position from each class")}>
      {shown.map((index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === current}
          onClick={() => onChoose(classes[index]!.example)}
        >
          <span aria-hidden="true">
            <GraphPicture graph={graph} places={places} tiles={classes[index]!.example} />
          </span>
          <span class="graph-name">
            {index === 0 ? t("Class 1: goal") : t("Class {number}", { number: index + 1 })}
          </span>
          <span class="spoken">, {speakArrangement(places, classes[index]!.example)}</span>
        </button>
      ))}
      {classes.length > ROOM && (
        <p class="note">{t("and {count, number} more", { count: classes.length - ROOM })}</p>
      )}
    </div>
  );
}
