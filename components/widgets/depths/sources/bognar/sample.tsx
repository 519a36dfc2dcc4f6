import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { depthOf, modeOf, positionAtDepth, type BognarTable } from "#maths/bognar/depths.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { BognarPicture } from "#puzzles/bognar/picture.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { NestedWidget, WidgetLink } from "#ui/other-widget.tsx";
import { t } from "#words/message.ts";
import type { SampleProps } from "../../source.ts";

export default function BognarSample(props: SampleProps<BognarTable>): VNode {
  const { input: table, depth, index, children } = props;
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
              {t("Solving it again takes {count, plural, one {# move} other {# moves}}.", {
                count: depthOf(position, "solving")!,
              })}
            </p>
          )}
          {children}
          <Controls>
            <Button aria-pressed={playing} onClick={() => setPlaying(!playing)}>
              {t("Play it here")}
            </Button>
            <WidgetLink name="bognar" attributes={attributes}>
              {t("Open in a new tab")}
            </WidgetLink>
          </Controls>
        </div>
      </div>
      {playing && <NestedWidget name="bognar" attributes={attributes} />}
    </div>
  );
}
