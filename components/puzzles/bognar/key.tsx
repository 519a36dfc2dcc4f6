import type { VNode } from "preact";
import { msg, say } from "#words/message.ts";

const SQUARE = <rect x="-41" y="-41" width="82" height="82" rx="12" />;
const FRAME = "M-54-54h108v108h-108zM-38-38v76h76v-76z";
const COLLAR = "M-41-41h82v82h-82zM-31 0a31 31 0 1062 0a31 31 0 10-62 0";

const ENTRIES = [
  { words: msg("Upper piece"), drawing: <g class="bognar-piece">{SQUARE}</g> },
  { words: msg("Lower piece"), drawing: <g class="bognar-piece bognar-sunken">{SQUARE}</g> },
  { words: msg("Open hole"), drawing: null },
  { words: msg("Blocked hole"), drawing: <path class="bognar-collar" d={COLLAR} /> },
];

/** What the view from above means, for a reader who has never held the puzzle. */
export function Key(): VNode {
  return (
    <p class="bognar-key note">
      {ENTRIES.map(({ words, drawing }) => (
        <span>
          <svg class="bognar-blue" viewBox="-54 -54 108 108">
            <path class="bognar-top" d={FRAME} />
            {drawing}
          </svg>
          {say(words)}
        </span>
      ))}
    </p>
  );
}
