import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Given, Posed } from "#classroom-ui/answer.tsx";
import { REFUSALS } from "#classroom-ui/live/refusals.ts";
import type { TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import { NameForm } from "#classroom-ui/name-form.tsx";
import type { Refusal } from "#classroom/live/protocol.ts";
import { commonestSnag, troubleOf, type Sight, type Snag } from "#classroom/live/watch.ts";
import { addTo } from "#classroom/report/records.ts";
import { BY_NAME } from "#classroom/report/report.ts";
import { MISTAKES } from "#exercises/mistakes.ts";
import { Prose } from "#questions/prose.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { rich } from "#ui/rich.tsx";
import { listInWords } from "#words/format.ts";
import { say, t } from "#words/message.ts";
import { copyMarks } from "./filling.ts";

/** Going quiet sends no message, so the page has to look again by itself. */
const LOOK_MS = 15_000;

function nameOf({ asked: { block, number }, mistake, answer = "" }: Snag): VNode | string {
  if (mistake) return say(MISTAKES[mistake].name);
  // A choice is in the teacher's Markdown. What a pupil typed stays text.
  const isChoice = block.type === "ask" && block.ask.options.some(({ text }) => text === answer);
  const shown = isChoice ? <Prose text={answer} inline /> : <bdi>{answer.slice(0, 80)}</bdi>;
  return rich("Answered “{answer}” to question {number}", { answer: shown, number });
}

function Pupil(props: { line: TeacherLine; sight: Sight; onClose(): void }): VNode {
  const { line, sight, onClose } = props;
  const { id, name, isRemoved } = sight.seat;
  const [typed, setTyped] = useState(name);
  const [refusal, setRefusal] = useState<Refusal>();
  const reply = (why?: Refusal): void => (why ? setRefusal(why) : onClose());
  const { asked } = (!isRemoved && troubleOf(sight, line.quietFor(id))) || {};
  const tried = asked && sight.pupil!.works[asked.key]?.tries.at(-1);

  function rename(to: string): void {
    line.socket.emit("rename", id, to, (why) => {
      if (!why) void copyMarks(line, sight.seat, { id, name: to });
      reply(why);
    });
  }

  return (
    <Dialog title={<bdi>{name}</bdi>} onClose={onClose}>
      {asked && <Posed asked={asked} tried={tried} />}
      {tried && <Given asked={asked} tried={tried} />}
      <NameForm label={t("Name")} name={typed} onName={setTyped} onSubmit={rename}>
        {t("Rename")}
      </NameForm>
      {refusal && (
        <p class="fault" role="alert">
          {say(REFUSALS[refusal])}
        </p>
      )}
      <div class="row">
        <Button onClick={() => void line.socket.emit("remove", id, !isRemoved, reply)}>
          {isRemoved ? t("Let them back in") : t("Remove from the class")}
        </Button>
      </div>
    </Dialog>
  );
}

/** Who is on which step, who is stuck, and on what. */
export function Whereabouts({ line }: { line: TeacherLine }): VNode {
  const { sights } = line.feed.state;
  // A pupil who has only changed device has not been removed.
  const removed = line.feed.state.removed.filter(({ seat }) =>
    sights.every((own) => own.seat.was?.from !== seat.id),
  );
  const [, look] = useState(0);
  const [chosen, choose] = useState<string>();
  useEffect(() => {
    const timer = setInterval(() => look(Date.now()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  const sorted = sights.toSorted((a, b) => BY_NAME.compare(a.seat.name, b.seat.name));
  const steps = new Map<number, Sight[]>();
  for (const sight of sorted) addTo(steps, sight.step, sight);
  const troubles = new Map(
    sorted.flatMap((sight) => {
      const trouble = sight.seat.isHere && troubleOf(sight, line.quietFor(sight.seat.id));
      return trouble ? [[sight, trouble] as const] : [];
    }),
  );
  const snag = commonestSnag(sights);
  const opened = [...sights, ...removed].find(({ seat }) => seat.id === chosen);

  const chips = (own: readonly Sight[]): VNode => (
    <dd>
      {own.map((sight) => {
        const { id, name, isHere, isRemoved } = sight.seat;
        return (
          <Button
            key={id}
            data-stuck={troubles.has(sight) || undefined}
            data-away={!isHere || undefined}
            onClick={() => choose(id)}
          >
            <bdi>{name}</bdi>
            {troubles.has(sight) && <small>{t("stuck")}</small>}
            {!isHere && !isRemoved && <small>{t("away")}</small>}
          </Button>
        );
      })}
    </dd>
  );

  return (
    <div class="live-class">
      <div class="column">
        <h2>
          {t(
            "{count, plural, =0 {Nobody has joined yet} one {# pupil has joined} other {# pupils have joined}}.",
            { count: sights.length },
          )}
        </h2>
        <dl class="live-steps">
          {[...steps]
            .sort(([a], [b]) => a - b)
            .map(([step, own]) => (
              <div key={step}>
                <dt>{t("Step {step}", { step })}</dt>
                {chips(own)}
              </div>
            ))}
          {removed.length > 0 && (
            <div>
              <dt>{t("Removed")}</dt>
              {chips(removed)}
            </div>
          )}
        </dl>
      </div>
      {sights.length > 0 && (
        <div class="column live-now">
          <div>
            <h2>{t("Stuck")}</h2>
            {troubles.size === 0 && <p class="note">{t("Nobody is.")}</p>}
            {[...troubles].map(([{ seat }, { asked, why }]) => (
              <p key={seat.id}>
                {why === "wrong"
                  ? t("{name} keeps getting question {number} wrong.", {
                      name: seat.name,
                      number: asked.number,
                    })
                  : t("{name} has gone quiet on question {number}.", {
                      name: seat.name,
                      number: asked.number,
                    })}
              </p>
            ))}
          </div>
          <div>
            <h2>{t("The commonest mistake now")}</h2>
            {snag && <p>{nameOf(snag)}</p>}
            <p class="note">
              {snag
                ? listInWords(snag.seats.map(({ name }) => name))
                : t("Nobody has a wrong answer in front of them.")}
            </p>
          </div>
        </div>
      )}
      {opened && <Pupil line={line} sight={opened} onClose={() => choose(undefined)} />}
    </div>
  );
}
