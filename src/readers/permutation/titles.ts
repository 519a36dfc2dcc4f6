import { quote } from "#words/quote.ts";
import { msg, type Message } from "#words/message.ts";
import { fault } from "./faults.ts";

/** A prompt or a name in front: `gap>`, `>>>`, `Out[3]=`, `σ =`, `p :=`, `Question 2:`. */
const LABEL =
  /^(gap>|>>>|(in|out) ?\[\d+\] ?:?=?|[\p{L}\\][\p{L}\d_ ₀-₉\\∘]{0,30}(\.\d+|\{\d+\} ?)?(:=|[:=]))\s*/iu;
/** The mark of an item in a list: `3.`, `b)`, `(b)` or a bullet. */
export const ITEM = /^(\d\d?[.)]|\(?[a-z]\)|[*-]) (?=[([]|\p{L} ?=|\p{L}{3})/u;
/** A line of words above, with no cycle in it. Letters that stand singly are a row of points. */
const TITLE =
  /^(?!(id|identity)\b|(\p{L}[ ,]+)+\p{L}\n\D*$)[\p{L}#](?=.*\p{L})[^\n([{>=⟨]*(\([\p{L} ]+\))?\n/iu;
/** The group that it belongs to: `∈ S₅`. */
const GROUP = / ?(∈|\bin) ?S_?(\{\d+\}|\d+|[₀-₉]+)\.?$/;

/** Words that do something to a permutation, in the languages of the site. */
const OPERATION =
  /inv(?!olut|ersions)|revers|undo|backward|opposite|reciproc|squar|cub(e|o)\b|cubed|power|potenc|cuadrad|root|twice|thrice|doubl|times|veces|again|repeat|iterat|itself|conjug|commut|\bsolve|such that|\braise|(left|right)(most| to\b)|-to-|(derecha|izquierda) a |\^|rev[eé]s|\beleva(r|d[ao])?\b|справа нал|зліва нап|зворот|навпаки|тричі|спряж|оберн|квадрат|куб|степ[еі]н|двічі/i;
/** A sentence that runs on into what follows, or a line with a row of points in it. */
const RUNS_ON = /\b(of|by|with|to|under|de|del|von)\W*$|\b\d\d?[ ,&|]+\d\d?\b/i;

export function checkNoOperation(words: string): void {
  if (OPERATION.test(words)) throw fault("instruction", { typed: quote(words.trim()) });
}

/** Refuses to leave out words that could bear on the answer. */
export function checkTitle(title: string): void {
  checkNoOperation(title);
  if (RUNS_ON.test(title) || title.split(" ").length > 10) {
    throw fault("instruction", { typed: quote(title.trim()) });
  }
}

export function withoutTitles(typed: string, remarks: Message[]): string {
  let text = typed;
  for (const front of [TITLE, TITLE, TITLE, ITEM, LABEL, LABEL]) {
    const [title] = front.exec(text) ?? [];
    if (!title) continue;
    checkTitle(title);
    remarks.push(msg("{typed} is read as a title.", { typed: quote(title.trim()) }));
    text = text.slice(title.length).trim();
  }
  const [group] = GROUP.exec(text) ?? [];
  if (group) remarks.push(msg("{typed} is left out.", { typed: quote(group.trim()) }));
  return text.replace(GROUP, "");
}
