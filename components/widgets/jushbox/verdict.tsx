import type { VNode } from "preact";
import type { KnownBest } from "#maths/jushbox/records.ts";
import { plural } from "#words/format.ts";
import type { Playback } from "#puzzles/jushbox/playback.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

interface GameVerdictProps {
  solved: boolean;
  impossible: boolean;
  moveCount: number;
  /** How many pieces are settled, and how many there are. Absent while they cannot be seen. */
  progress?: readonly [number, number];
  playback?: Playback;
  articleLength?: number;
  record?: KnownBest;
}

function praise({ moveCount, articleLength, record }: GameVerdictProps): string {
  if (!record) return "";
  if (moveCount === record.lowerBound) return "Nobody can do it in fewer.";
  const beaten = articleLength !== undefined && moveCount < articleLength;
  return `${beaten ? "That beats the article, and it" : "It"} can be done in ${record.moves.length}.`;
}

export function GameVerdict(props: GameVerdictProps): VNode {
  const { solved, impossible, moveCount, progress, playback } = props;
  const { answerHidden } = useWidget();
  if (impossible) {
    return <Verdict tone="bad">There is too little room: no moves can reach this goal.</Verdict>;
  }
  const stepWords = playback?.steps[playback.step - 1]?.words;
  const standing = progress
    ? `${progress[0]} of ${plural(progress[1], "piece")} in place.`
    : "Only the tops show. Remember what lies beneath.";
  return (
    <Verdict open tone={solved ? "good" : "plain"}>
      {stepWords && <span class="spoken">{stepWords} </span>}
      {!solved && standing}
      {solved && moveCount === 0 && "The box is already at its goal."}
      {solved &&
        moveCount > 0 &&
        `Solved in ${plural(moveCount, "move")}. ${answerHidden ? "" : praise(props)}`}
    </Verdict>
  );
}
