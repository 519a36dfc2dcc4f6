import type { Block, TextBlock } from "./blocks.ts";
import { digest, plainly } from "./digest.ts";
import { READY_MADE_PROBLEMS } from "./editions.ts";
import type { Lesson, Step } from "./lesson.ts";

/*
 * An id takes no account of prose, yet "Take three cards" and "Take four cards" are two problems. So
 * work also names what its prose posed. Only what pupils see goes into that, and stored work relies
 * on how it is worked out here.
 */

/** From 2, in each of the site's languages. "One" is too common, and a change to it shows in the other number. */
const NUMBER_WORDS = [
  "two twice dos два дві двох двома двічі",
  "three third tres tercer[oa]? три трьох трьома тричі трет\\p{L}+",
  "four fourth cuatro cuart[oa] чотири чотир(?:ьох|ма) четверт\\p{L}+",
  "five fifth cinco quint[oa] п.ят(?:ь|и|ьох|ьма|ий|а|е)",
  "six sixth seis sext[oa] шість шести шіст(?:ьох|ьма) шост\\p{L}+",
  "seven seventh siete séptim[oa] сім семи сім(?:ох|ома) сьом\\p{L}+",
  "eight eighth ocho octav[oa] вісім вісьм(?:ох|ома) восьм\\p{L}+",
  "nine ninth nueve noven[oa] дев.ят\\p{L}+",
  "ten tenth diez décim[oa] десят\\p{L}+",
  "eleven eleventh одинадцят\\p{L}+",
  "twelve twelfth doce дванадцят\\p{L}+",
].map((words) => words.replaceAll(" ", "|"));
/** Larger numbers, and the rarer half of each pair of opposites that decides an answer in this subject. */
const TELLING_WORDS = [
  "(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|zero",
  "trece|catorce|quince|dieci\\p{L}+|veint\\p{L}+|treinta|(?:cuar|cincu|ses|set|och|nov)enta|cien|mil|cero",
  "\\p{L}{2,9}дцят\\p{L}+|сорок|сто|тисяч\\p{L}*|нуль",
  "(?<!even (?:or|and) )odd(?! swap| (?:or|and) even)|(?<!par(?:es)? [oe] )impar(?:es)?|(?<!парн\\S+ \\S+ )непарн\\p{L}+",
  "(?:anti|counter)-?clockwise|antihorari[oa]|проти годинникової",
  "right[ -]to[ -]left|derecha a izquierda|справа наліво",
].join("|");

const whole = (words: string): string => String.raw`(?<![\p{L}\d])(?:${words})(?![\p{L}\d])`;
const NUMBERS = NUMBER_WORDS.map((words) => new RegExp(`^(?:${words})$`, "iu"));
const POSED = new RegExp(
  [
    /\$\$?[^$]{1,2000}\$\$?|`[^`]{1,2000}`/.source,
    /\\[([](?:[^\\]|\\[^()[\]]){1,2000}\\[)\]]|\\begin\{(?:(?!\\begin).){1,4000}?\\end/.source,
    /(?<![\p{L}\d])[−-](?=\d)|\d+|(?<=\d ?)[+×÷*/^=<>−-](?= ?\d)/u.source,
    whole([TELLING_WORDS, ...NUMBER_WORDS].join("|")),
  ].join("|"),
  "giu",
);
/** Where a link or a picture leads, and the number of an item in a list. */
const UNREAD = /\]\([^()\s]*\)|^ *\d+[.)] /gm;
/** A capital by itself in the middle of a sentence is the name of something. */
const NAME = /(?<=[\p{Ll},] )[A-HJ-Z](?![\p{L}\d])/gu;

function tidy(piece: string): string {
  if (!/^\p{L}/u.test(piece)) return piece.replace(/[\s$`]|\\[()[\]]/g, "");
  const number = NUMBERS.findIndex((words) => words.test(piece));
  return number < 0 ? piece.toLowerCase() : String(number + 2);
}

/** A paragraph at a time, since passages that notes had parted are one in the pupils' copy. */
function posedIn({ text }: TextBlock): string[] {
  return text
    .replace(UNREAD, " ")
    .split(/\n\s*\n/)
    .map(plainly)
    .flatMap((own) => [...(own.match(POSED) ?? []).map(tidy), ...(own.match(NAME) ?? [])]);
}

const isProse = (block: Block): block is TextBlock => block.type === "prose";

export function posesAnything(block: Block): boolean {
  return isProse(block) && posedIn(block).length > 0;
}

/** A digest of the numbers, formulas and names in the prose, as far as the last ask. With no ask it is empty. */
function problemIn(steps: readonly Step[]): string {
  const last = steps.findLastIndex(({ blocks }) => blocks.some(({ type }) => type === "ask"));
  if (last < 0) return "";
  const posed = steps
    .slice(0, last + 1)
    .map(({ blocks }) => blocks.filter(isProse).flatMap(posedIn).join(" "));
  const own = digest(...posed.filter(Boolean).sort());
  return READY_MADE_PROBLEMS.includes(own) ? "ready" : own;
}

/** A correction states `NOW/FIRST`. That is believed only while the prose still poses `NOW`. */
export function problemOf(steps: readonly Step[], stated: string = ""): string {
  const [own, [now, first]] = [problemIn(steps), stated.split("/")];
  return own === now && first !== undefined && /^[a-z\d]{0,6}$/.test(first) ? first : own;
}

/** What a header must say for these steps to be taken as posing `problem`, if anything. */
export function statingProblem(steps: readonly Step[], problem: string): string | undefined {
  const own = problemIn(steps);
  return own === problem ? undefined : `${own}/${problem}`;
}

/** A digest of every word of the prose. It parts two texts only if the teacher says that they are two. */
export function wordingOf(steps: readonly Step[]): string {
  const prose = steps.flatMap(({ blocks }) => blocks.filter(isProse));
  return prose.length > 0 ? digest(prose.map(({ text }) => text).join(" ")) : "";
}

/** What pupils' work on a lesson is kept under. */
export function workOf({ id, problem }: Pick<Lesson, "id" | "problem">): string {
  return problem ? `${id}.${problem}` : id;
}

/** That, and the bare id, under which work was kept before it named its problem. */
export function namesOf(work: string): string[] {
  return [work, work.split(".")[0]!];
}
