import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { depthOf, modeOf, positionAtDepth, type BognarTable } from "#maths/bognar/depths.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { plural } from "#words/format.ts";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { NestedWidget, WidgetLink } from "#ui/other-widget.tsx";
import type { SampleProps } from "./sample.tsx";

export function BognarSample(props: SampleProps & { table: BognarTable }): VNode {
  const { table, depth, index, children } = props;
  const [playing, setPlaying] = useState(false);
  const position = positionAtDepth(table, depth, index);
  const attributes = { mode: modeOf(table), position: writePosition(position) };

  return (
    <div class="column">
      <div class="split">
        <BognarPicture position={position} />
        <div class="column">
          {table === "generating" && (
            <p class="note">
              Solving it again takes {plural(depthOf(position, "solving")!, "move")}.
            </p>
          )}
          {children}
          <Controls>
            <Button aria-pressed={playing} onClick={() => setPlaying(!playing)}>
              Play it here
            </Button>
            <WidgetLink name="bognar" attributes={attributes}>
              Open in a new tab
            </WidgetLink>
          </Controls>
        </div>
      </div>
      {playing && <NestedWidget name="bognar" attributes={attributes} />}
    </div>
  );
}
