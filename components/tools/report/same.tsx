import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as database from "#classroom-ui/teacher/database.ts";
import { stemOf, type Filed, type Version } from "#classroom/report/catalogue.ts";
import { asAnother, asCorrected, leavingOut, sayingSame } from "#classroom/report/decisions.ts";
import type { Held } from "#classroom/report/open.ts";
import { Button } from "#ui/button.tsx";
import { Fold } from "#ui/controls.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Select, Toggle } from "#ui/options.tsx";
import { formatDate } from "#words/format.ts";
import { msg, t } from "#words/message.ts";
import type { BookProps } from "./actions.ts";
import { labelsOf } from "./names.ts";
import { Answers, Texts } from "./sides.tsx";

/** Asks whether a text that has just come is a correction of one that was here. */
export function Correction({ book, actions, version }: BookProps & { version: Version }): VNode {
  const { catalogue } = book;
  const earlier = catalogue.homeOf(version.mayCorrect!);
  const isRival = version.mayCorrect === version.id;
  const label = labelsOf(catalogue.pieces).get(earlier) ?? "";
  const correct = (): void =>
    void actions.decide(msg("Marked everybody again with the correction."), (now, time) =>
      asCorrected(now.catalogue, version, time),
    );
  const part = (): void =>
    void actions.decide(
      isRival
        ? msg(
            "It is new work here. Give it out from the composer as new work, so that its hand-ins say so.",
          )
        : msg("It is new work, with marks of its own."),
      async (_, time) => {
        const { id, edits } = await asAnother(database, version, time);
        return { edits, place: { piece: id } };
      },
    );
  return (
    <div
      class="column report-question controls"
      role="group"
      aria-label={t("Correction or new work")}
    >
      <p>
        {isRival
          ? t(
              "The lesson that you added has another key or other questions than the one here, which still marks it. Is it a correction, or new work?",
            )
          : t(
              "This looks like “{label}”, but has changed. Is it a correction of that, or new work?",
              { label },
            )}
      </p>
      <div class="row">
        <Button onClick={correct}>{t("A correction")}</Button>
        <Button onClick={part}>{t("New work")}</Button>
        {isRival && (
          <Button
            onClick={() =>
              void actions.decide(msg("Left that text out."), () => leavingOut(version))
            }
          >
            {t("An old copy: leave it out")}
          </Button>
        )}
      </div>
      <Fold title={t("See them side by side")}>
        <Texts
          versions={[catalogue.versions.get(earlier)![0]!, version]}
          headings={[t("Here before"), t("Just added")]}
        />
      </Fold>
    </div>
  );
}

/** Where the teacher says that a piece’s hand-ins are for another lesson, which then marks them. */
export function SameDialog({
  book,
  actions,
  held,
  onClose,
}: BookProps & { held: Held; onClose(): void }): VNode {
  const { catalogue } = book;
  const lessons = catalogue.pieces.filter(({ id, version }) => version && id !== held.piece.id);
  const fits = catalogue.fitsOf(held.piece.id).map(({ id }) => catalogue.homeOf(id));
  const [id, choose] = useState(
    book.piece!.id !== held.piece.id ? book.piece!.id : (fits[0] ?? lessons[0]!.id),
  );
  // What fits two lessons may be some of each.
  const isMixed = new Set(fits).size > 1;
  const [ticked, tick] = useState<readonly Filed[]>([]);
  const version = lessons.find((own) => own.id === id)?.version;
  const labels = labelsOf(catalogue.pieces);
  const theirs = held.piece.version;

  function confirm(): void {
    onClose();
    void actions.decide(msg("They are marked with this lesson now."), (_, time) => ({
      edits: sayingSame(held.piece.id, id, time, isMixed ? ticked : undefined),
      place: { piece: id },
    }));
  }

  return (
    <Dialog wide title={t("Is this the same lesson?")} onClose={onClose}>
      <p hidden={Boolean(theirs)}>
        {isMixed
          ? t(
              "These hand-ins fit more than one of your lessons, and do not say which they answer. Tick those that are for this one.",
            )
          : stemOf(held.piece.id) === stemOf(id)
            ? t(
                "Their copy had these questions, but other numbers or formulas before them. Say that they are the same only if that changed no problem.",
              )
            : t(
                "A hand-in has the answers, but not the questions. Say that they are the same only if each answer stands beside the question that it was for.",
              )}
      </p>
      {lessons.length > 1 && (
        <Select
          label={t("Lesson")}
          options={lessons.map((own) => [own.id, labels.get(own.id)!])}
          value={id}
          onChange={choose}
        />
      )}
      {isMixed && (
        <div>
          {held.entries
            .toSorted((a, b) => a.handIn.time - b.handIn.time)
            .map((entry) => (
              <Toggle
                checked={ticked.includes(entry)}
                onChange={(on) =>
                  tick(on ? [...ticked, entry] : ticked.filter((own) => own !== entry))
                }
              >
                <bdi>{entry.handIn.name}</bdi>
                <span class="note">{formatDate(entry.handIn.time * 1000, true)}</span>
              </Toggle>
            ))}
        </div>
      )}
      {version && theirs && (
        <Texts
          versions={[version, theirs]}
          headings={[labels.get(id)!, labels.get(held.piece.id)!]}
        />
      )}
      {version && !theirs && (
        <Answers book={book} version={version} sample={ticked.at(-1) ?? held.entries[0]!} />
      )}
      <div class="row">
        <Button
          class="primary"
          disabled={!version || (isMixed && ticked.length === 0)}
          onClick={confirm}
        >
          {t("They are the same")}
        </Button>
        <Button onClick={onClose}>{t("Keep them apart")}</Button>
      </div>
    </Dialog>
  );
}
