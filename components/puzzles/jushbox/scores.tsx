import type { ComponentChildren, VNode } from "preact";
import type { Box } from "#maths/jushbox/box.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { BoxPicture } from "./picture.tsx";
import css from "./scores.css?inline";

interface ScoresProps {
  goal: Box;
  /** Each label with its figure. Those without a figure are left out. */
  scores: readonly (readonly [string, ComponentChildren])[];
}

/** The goal in miniature, beside a few move counts. */
export function Scores({ goal, scores }: ScoresProps): VNode {
  useStyles(css);
  return (
    <div class="jb-scores">
      <div class="jb-goal picture">
        <p class="label" aria-hidden="true">
          {t("Goal")}
        </p>
        <BoxPicture
          stacks={goal}
          label={t("Goal")}
          capacity={Math.max(1, ...goal.map((stack) => stack.length))}
        />
      </div>
      <dl>
        {scores
          .filter(([, figure]) => figure !== undefined)
          .map(([label, figure]) => (
            <div key={label}>
              <dt class="label">{label}</dt>
              <dd class="big">{figure}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
