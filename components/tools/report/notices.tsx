import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { saidSame, sayingSame } from "#classroom/report/decisions.ts";
import {
  describeBroken,
  describeHeld,
  notice,
  noticeOf,
  type Notice,
} from "#classroom/report/notices.ts";
import type { Held } from "#classroom/report/open.ts";
import { removing } from "#classroom/report/records.ts";
import { Button } from "#ui/button.tsx";
import { msg, say, t, type Words } from "#words/message.ts";
import type { BookProps } from "./actions.ts";
import { Correction, SameDialog } from "./same.tsx";
import { Strangers } from "./strangers.tsx";

type Line = readonly [words: Words, button?: string, press?: () => void];

/** The version of the hand-ins that each of these notices is about. */
const UNPROVED: Partial<Record<Notice["code"], number>> = {
  "no-board": 1,
  "same-key": 1,
  reworded: 2,
};

/** What is amiss, each with the way to settle it. */
export function Notices({ book, actions }: BookProps): VNode {
  const { catalogue, piece, report, broken, held, entries, undecided } = book;
  const [opened, open] = useState<Held | "strangers">();
  const close = (): void => open(undefined);
  const plain = ({ words }: Notice): Line => [words];
  const namesOf = (own: Held): string[] => own.entries.map(({ handIn }) => handIn.name);
  const said = piece ? saidSame(catalogue, piece) : [];
  const { isQuoted, topic } = piece?.version ?? {};
  const forget = (): void =>
    void actions.decide(msg("Forgot the codes that could not be read."), () =>
      removing(broken.keys()),
    );
  const part = (): void => void actions.decide(msg("They are apart again."), () => removing(said));
  const admit = (): void =>
    void actions.decide(msg("They are marked with this lesson now."), (_, time) =>
      sayingSame(piece!.id, piece!.id, time, report!.ahead),
    );
  const vouch = (version: number) => (): void =>
    void actions.decide(msg("They are marked with this lesson now."), (_, time) => {
      const doubted = report!.unproved.filter(({ handIn }) => handIn.version === version);
      return new Map(doubted.flatMap(({ pile }) => [...sayingSame(pile, piece!.id, time)]));
    });
  const settled = (own: Notice): Line => {
    if (own.code === "later-revision") return [own.words, t("Mark them with this key"), admit];
    const version = UNPROVED[own.code];
    return version ? [own.words, t("They are for this lesson"), vouch(version)] : plain(own);
  };

  const lines: Line[] = [
    ...[...broken.values()].map((note, at): Line =>
      at < broken.size - 1
        ? plain(describeBroken(note))
        : [describeBroken(note).words, t("Forget the broken codes"), forget],
    ),
    ...held.map((own): Line => [
      describeHeld(own.piece, piece!.id, namesOf(own)).words,
      t("Compare them"),
      () => open(own),
    ]),
    ...noticeOf("not-listed", report?.strangers.map(({ name }) => name) ?? []).map(
      ({ words }): Line => [words, t("Say who they are"), () => open("strangers")],
    ),
    ...(report && isQuoted && !topic ? [plain(notice("quoted-key", []))] : []),
    ...(report?.notices ?? []).map(settled),
  ];
  const mayCompare = piece && !piece.version && catalogue.pieces.some(({ version }) => version);

  return (
    <>
      {undecided && <Correction book={book} actions={actions} version={undecided} />}
      {lines.length > 0 && (
        <ul class="report-notices" aria-label={t("Notices")} tabIndex={0}>
          {lines.map(([words, button, press]) => (
            <li>
              <span>{say(words)}</span>
              {press && (
                <Button class="controls" onClick={press}>
                  {button}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {mayCompare && (
        <div class="row controls">
          <Button onClick={() => open({ piece, entries })}>
            {t("Compare with a lesson that is here")}
          </Button>
        </div>
      )}
      {said.length > 0 && (
        <div class="row note">
          {t("This marks work on another version too, which you said is the same lesson.")}
          <Button class="quiet controls" onClick={part}>
            {t("Part them again")}
          </Button>
        </div>
      )}
      {opened === "strangers" && report && (
        <Strangers book={book} actions={actions} onClose={close} />
      )}
      {typeof opened === "object" && (
        <SameDialog book={book} actions={actions} held={opened} onClose={close} />
      )}
    </>
  );
}
