import type { VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";
import pictures from "./pictures.css?inline";
import questions from "./questions.css?inline";
import type { Story } from "./read.ts";
import { Chequerboard, SlideIsSwitch } from "./scenes/blank.tsx";
import { Clash, Demands } from "./scenes/clash.tsx";
import { Ending, Trap } from "./scenes/ending.tsx";
import { Judge } from "./scenes/judge.tsx";
import { Cheat, Fail } from "./scenes/opening.tsx";
import { OneRing, TwoRings } from "./scenes/rings.tsx";
import { Robots } from "./scenes/robots.tsx";
import { Sort, SortAgain } from "./scenes/row.tsx";
import css from "./styles.css?inline";
import tiles from "./tiles.css?inline";
import { JourneyContext, useJourney } from "./use-journey.ts";

/** In order. Links name a screen by its place here. */
export const SCENES: readonly ((story: Story) => VNode)[] = [
  Fail,
  Cheat,
  OneRing,
  TwoRings,
  Sort,
  SortAgain,
  Robots,
  Chequerboard,
  SlideIsSwitch,
  Demands,
  Clash,
  Judge,
  Trap,
  Ending,
];

export function StoryView({ value: story }: { value: Story }): VNode {
  useStyles(css + tiles + pictures + questions);
  const { fault, reset } = useWidget();
  const journey = useJourney(story, SCENES.length);
  const Scene = SCENES[story.step]!;
  return fault ? (
    <Button class="primary story-restart" onClick={() => reset?.()}>
      {t("Start with another puzzle")}
    </Button>
  ) : (
    <JourneyContext.Provider value={journey}>
      <div class="story">
        <Scene key={story.step} {...story} />
      </div>
    </JourneyContext.Provider>
  );
}
