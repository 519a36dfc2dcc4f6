import type { VNode } from "preact";
import { writeImages } from "#maths/group/families.ts";
import { inverted } from "#maths/group/images.ts";
import type { Obstacle } from "#maths/group/survey.ts";
import { runsOf, WORD_LIMIT } from "#maths/group/word.ts";
import { sameList } from "#maths/lists.ts";
import { letterName } from "#puzzles/group/move-buttons.tsx";
import { PuzzlePicture } from "#puzzles/group/picture.tsx";
import { useWidget } from "#runtime/context.ts";
import { Button } from "#ui/button.tsx";
import { Controls, Fold } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { rich } from "#ui/rich.tsx";
import { Rivals, type Rival } from "#ui/rivals.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { msg, say, t } from "#words/message.ts";
import { CyclePad } from "../pad.tsx";
import type { Group } from "../read.ts";
import { TAPE_LIMIT, taped } from "../tape.ts";
import type { PanelProps } from "../use-findings.ts";
import { writeSet } from "./answers.tsx";

function refusal(obstacle: Obstacle, first: number): VNode {
  if (obstacle.kind === "odd") {
    return rich("<b>Out of reach.</b> It is <odd>odd</odd>, and every move is <even>even</even>.");
  }
  if (obstacle.kind === "block") {
    return rich(
      "<b>Out of reach.</b> It parts the counters {block}, which always travel together.",
      {
        block: writeSet(obstacle.block, first),
      },
    );
  }
  const values = { counter: obstacle.counter + first, place: obstacle.place + first };
  return obstacle.kind === "orbit"
    ? rich("<b>Out of reach.</b> No moves take counter {counter} to place {place}.", values)
    : rich(
        "<b>Out of reach.</b> With every earlier counter where you want it, counter {counter} cannot be in place {place}.",
        values,
      );
}

function Outcome({ group: { puzzle, member, metric }, job }: PanelProps): VNode {
  const { obstacle, word, counts } = job.answer ?? {};
  if (member!.stranger !== undefined) {
    const counter = String(member!.stranger);
    return (
      <Verdict tone="bad">
        {rich("<b>Out of reach.</b> No move touches a counter {counter}.", { counter })}
      </Verdict>
    );
  }
  if (!job.answer) return <Verdict>{t("Not known yet.")}</Verdict>;
  if (obstacle) return <Verdict tone="bad">{refusal(obstacle, puzzle.first)}</Verdict>;
  const count = (metric === "power" && word ? runsOf(puzzle.moves, word) : word)?.length ?? 0;
  return (
    <Verdict tone="good">
      {word && counts
        ? rich(
            "<b>It can be reached,</b> and the shortest way takes {count, plural, one {# move} other {# moves}}.",
            { count },
          )
        : word
          ? rich(
              "<b>It can be reached.</b> This way takes {count, plural, one {# move} other {# moves}}, and there may be a shorter one.",
              { count },
            )
          : job.status === "done"
            ? rich("<b>It can be reached,</b> but no way was found within {limit, number} moves.", {
                limit: WORD_LIMIT,
              })
            : rich("<b>It can be reached.</b>")}
    </Verdict>
  );
}

/** A list gives each counter's place, but a row of counters looks like the inverse of that. */
function rowRivals({ puzzle, member }: Group, typed = ""): Rival[] {
  if (!member?.images || !/^[\s[]*\d[\d\s,]*\]?\s*$/.test(typed)) return [];
  const row = [...inverted(member.images)];
  if (sameList(row, member.images)) return [];
  const offer = { label: msg("Read as the row"), patch: { member: writeImages(puzzle, row) } };
  const words = msg(
    "A list gives the place of each counter in turn. It could also be the row as it looks.",
  );
  return [{ words, offers: [offer] }];
}

/** Whether a position can be reached, and how. */
export function Reach({ group, job, showToy }: PanelProps & { showToy(): void }): VNode {
  const { state, set, locked } = useWidget();
  const { puzzle, member, metric } = group;
  const word = job.answer?.word ?? [];
  const powers = (): VNode[] =>
    runsOf(puzzle.moves, word).map(({ move, power }) => (
      <>
        {puzzle.names[move]}
        {power === -1 ? "′" : power !== 1 && <sup>{String(power).replace("-", "−")}</sup>}{" "}
      </>
    ));
  const note = member?.images
    ? [
        t("Read as {cycles}.", { cycles: writeImages(puzzle, member.images) }),
        ...member.remarks.map((remark) => say(remark)),
      ].join(" ")
    : t("For example, (1 2) asks to switch two counters and leave the rest at home.");

  function stepThrough(): void {
    set(taped(puzzle, word, 0));
    showToy();
  }

  return (
    <>
      <Controls class="column">
        <Field
          attribute="member"
          label={t("Position to reach")}
          note={note}
          also={{ view: "reach" }}
        />
      </Controls>
      <Rivals rivals={rowRivals(group, state.member)} />
      {member && <Outcome group={group} job={job} />}
      {word.length > 0 && (
        <Answer>
          <div class="group-route">
            <p class="scrolls" tabIndex={0} role="group" aria-label={t("The moves that reach it")}>
              {metric === "power"
                ? powers()
                : word.map((letter) => letterName(puzzle, letter)).join(" ")}
            </p>
            {word.length <= TAPE_LIMIT && (
              <Controls>
                <Button onClick={stepThrough}>{t("Step through")}</Button>
              </Controls>
            )}
          </div>
        </Answer>
      )}
      {member?.images && <PuzzlePicture puzzle={puzzle} position={member.images} height={7} />}
      {!locked && (
        <Fold title={t("Tap out a position")}>
          <CyclePad first={puzzle.first} count={puzzle.moves[0]!.length}>
            {(take) => (
              <Button disabled={!take} onClick={() => set({ member: take!() })}>
                {t("Can it be reached?")}
              </Button>
            )}
          </CyclePad>
        </Fold>
      )}
    </>
  );
}
