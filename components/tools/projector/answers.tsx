import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useFeed } from "#classroom-ui/live/line.ts";
import type { TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import { voteOn } from "#classroom/live/watch.ts";
import type { LessonQuestion } from "#classroom/score.ts";
import { letterOf } from "#questions/ask.tsx";
import { Button } from "#ui/button.tsx";
import { Icon } from "#ui/icon.tsx";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";

interface AnswersProps {
  line: TeacherLine;
  asked: LessonQuestion;
  /** Whether the right answer is in view. */
  isShown: boolean;
  children: ComponentChildren;
}

/** The class's answers, with no names. They come first in the page, so that a clicker shows them first. */
export function Answers({ line, asked, isShown, children }: AnswersProps): VNode {
  const { room, sights } = useFeed(line.feed);
  const [isOpen, setOpen] = useState(false);
  const { count, right, bars } = voteOn(asked, sights);
  const { block, key, isMarked } = asked;
  const isChoice = block.type === "ask" && block.ask.form === "choices";
  const isCounted = bars.length > 0 && count > 0;
  const total = sights.length;
  return (
    <div class="live-asked">
      <div class="live-answers" hidden={total === 0}>
        {room!.pace.picks.map(
          (picked) => picked.key === key && <blockquote dir="auto">{picked.text}</blockquote>,
        )}
        {isCounted && (isOpen || isShown) && (
          <dl class="live-vote" data-shown={isShown || undefined}>
            {bars.map(({ text, count: own, isRight }, at) => (
              <div key={text} data-right={(isShown && isRight) || undefined}>
                <dt>{isChoice ? letterOf(at) : text}</dt>
                <dd style={{ "--share": own / count }}>
                  {formatNumber(own)}
                  {isShown && isRight && <Icon name="tick" />}
                </dd>
              </div>
            ))}
          </dl>
        )}
        <div class="row controls">
          <p class="note">
            {isShown && isMarked && count > 0
              ? t("{right, number} of {count, number} were right first time.", { right, count })
              : t("{count, number} of {total, number} have answered.", { count, total })}
          </p>
          {isCounted && !isOpen && !isShown && (
            <Button class="quiet" icon="eye" data-step="next" onClick={() => setOpen(true)}>
              {t("Show the vote")}
            </Button>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}
