import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { cayleyGraph } from "#maths/group/cayley.ts";
import { writeImages } from "#maths/group/families.ts";
import { keyOf, orderOfType, typeOf } from "#maths/group/images.ts";
import { play } from "#maths/group/word.ts";
import { CayleyGraph } from "#puzzles/group/cayley.tsx";
import { Listing } from "#puzzles/group/listing.tsx";
import { letterName } from "#puzzles/group/move-buttons.tsx";
import { Fold } from "#ui/controls.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";
import type { PanelProps } from "../use-findings.ts";

const [MOST_DRAWN, MOST_LISTED] = [24, 120];

/** Every position of a very small puzzle: as a Cayley graph, and as a list. */
export function PositionMap({ group: { puzzle, tape, step }, job }: PanelProps): VNode {
  const order = job.answer?.survey.order;
  const isSmall = order !== undefined && order <= MOST_LISTED;
  const members = useMemo(() => (isSmall ? cayleyGraph(puzzle.moves) : []), [isSmall, puzzle]);
  const key = keyOf(play(puzzle.moves, tape.slice(0, step)));
  const here = members.findIndex(({ images }) => keyOf(images) === key);
  const isDrawn = isSmall && order <= MOST_DRAWN;
  return (
    <>
      <Answer>
        {isDrawn && <CayleyGraph members={members} names={puzzle.names} here={here} />}
      </Answer>
      <Verdict>
        {order === undefined
          ? t("Not counted yet.")
          : isDrawn
            ? t(
                "A dot for each position: {order} in all. The square is home, and the filled one is where you are.",
                { order },
              )
            : t(
                "A map is drawn for up to {drawn} positions, and a list for up to {listed}. This puzzle has {order, number}.",
                { drawn: MOST_DRAWN, listed: MOST_LISTED, order },
              )}
      </Verdict>
      {isSmall && (
        <Answer>
          <Fold key={isDrawn} title={t("Every position")} open={!isDrawn} reading>
            <Listing label={t("Every position")} heads={[t("Position"), t("Moves"), t("Order")]}>
              {members.map(({ images, word }, index) => (
                <tr key={index} class="group-member" aria-current={index === here || undefined}>
                  <th scope="row">{writeImages(puzzle, images)}</th>
                  <td>{word.map((letter) => letterName(puzzle, letter)).join(" ")}</td>
                  <td>{orderOfType(typeOf(images))}</td>
                </tr>
              ))}
            </Listing>
          </Fold>
        </Answer>
      )}
    </>
  );
}
