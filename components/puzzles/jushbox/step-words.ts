import type { Move } from "#maths/jushbox/box.ts";
import type { Remark, Step } from "#maths/jushbox/steps.ts";
import { type Message, msg, say, t } from "#words/message.ts";

const REMARKS: Readonly<Record<Remark, Message>> = {
  park: msg("It waits in the next row."),
  fetch: msg("The waiting piece is home."),
  empties: msg("That empties the middle."),
  home: msg("They are home."),
  mirror: msg("Now the same swap in mirror image."),
};

function describeTrip(moves: readonly Move[]): string {
  const count = moves.filter((move) => move.from === moves[0]!.from).length;
  const trip = { count, from: moves[0]!.from + 1, to: moves.at(-1)!.to + 1 };
  return count === moves.length
    ? t(
        "Slide {count, plural, one {# piece} other {# pieces}} from stack {from} to stack {to}.",
        trip,
      )
    : t(
        "{count, plural, =1 {Carry 1 piece from stack {from} across to stack {to}.} other {Carry # pieces from stack {from} across to stack {to}, one at a time.}}",
        trip,
      );
}

/** What a step does, as an instruction. */
export function describeStep({ purpose, moves }: Step): string {
  switch (purpose.kind) {
    case "trip":
      return describeTrip(moves) + (purpose.remark ? ` ${say(REMARKS[purpose.remark])}` : "");
    case "again":
      return purpose.row === 1
        ? t("Do the same for the middle three stacks.")
        : t("And again for the last three.");
    case "clear":
      return purpose.level > 0
        ? t("Clear stack {stack} down to its good pieces.", { stack: purpose.stack + 1 })
        : t("Empty stack {stack}.", { stack: purpose.stack + 1 });
    case "fetch":
      return t(
        "Fetch {colour, select, Y {a yellow} R {a red} other {a blue}} for the {level, select, 0 {bottom} 1 {second} 2 {third} 3 {fourth} other {fifth}} place of stack {stack}.",
        { ...purpose, stack: purpose.stack + 1 },
      );
    case "squeeze":
      return t("There is little room, so shuffle the last pieces into place together.");
    case "top-up":
      return t("Top up the stacks that should be full.");
  }
}
