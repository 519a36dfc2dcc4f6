import type { Block, QuestionBlock, TextBlock } from "./blocks.ts";
import { digest, plainly } from "./digest.ts";
import { EDITIONS, READY_MADE_PROBLEMS } from "./editions.ts";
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
    /\p{No}+|(?<=\d)!|\([a-z](?:[ ,]{1,2}[a-z]){1,30}\)/u.source,
    whole([TELLING_WORDS, ...NUMBER_WORDS].join("|")),
  ].join("|"),
  "giu",
);
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|" +
  "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|" +
  "січня|лютого|березня|квітня|травня|червня|липня|серпня|вересня|жовтня|листопада|грудня";
const PLACE =
  "part|chapter|page|week|lesson|parte|capítulo|página|semana|lección|частина|розділ|сторінка|тиждень|урок";
const AMOUNT = "minutes|questions|marks|minutos|preguntas|хвилин\\p{L}*|(?:за)?пита(?:ння|нь)";
/** Numbers that pose nothing: of an item in a list, in a link's address, of a date, and of the lesson's own parts. */
const UNREAD = new RegExp(
  [
    /\]\([^()\s]*\)|^[ #]*\d+[.)] /.source,
    whole(String.raw`\d\d?(?:st|nd|rd|th)? (?:of |de )?(?:${MONTH})(?:(?: de)? 20\d\d)?`),
    whole(String.raw`(?:${MONTH}) \d\d?(?:st|nd|rd|th)?(?:, 20\d\d)?|(?:${PLACE}) \d+`),
    whole(String.raw`[\p{L}\d]{1,12} (?:${AMOUNT})`),
  ].join("|"),
  "gimu",
);
/** In the middle of a sentence, a capital by itself names something, and a run of the first few is an order. */
const NAME = /(?<=[\p{Ll},] )(?:[A-HJ-Z]|[A-H]{2,8})(?![\p{L}\d])/gu;

function tidy(piece: string): string {
  if (!/^\p{L}/u.test(piece)) return piece.replace(/[\s$`]|\\[()[\]]/g, "");
  const number = NUMBERS.findIndex((words) => words.test(piece));
  return number < 0 ? piece.toLowerCase() : String(number + 2);
}

const isProse = (block: Block): block is TextBlock => block.type === "prose";
const isAsk = (block: Block): block is QuestionBlock => block.type === "ask";

/** Digests go by these, so that steps can move or merge, and notes that parted a passage can go. */
function paragraphsOf(blocks: readonly Block[]): string[] {
  return blocks.filter(isProse).flatMap(({ text }) => text.split(/\n\s*\n/));
}

function posedIn(paragraph: string): string {
  const read = plainly(paragraph.replace(UNREAD, " "));
  return [...(read.match(POSED) ?? []).map(tidy), ...(read.match(NAME) ?? [])].join(" ");
}

export function posesAnything(block: Block): boolean {
  return paragraphsOf([block]).some(posedIn);
}

/** A digest of the numbers, formulas and names in the prose, as far as the last ask. With no ask it is empty. */
function problemIn(steps: readonly Step[]): string {
  const last = steps.findLastIndex(({ blocks }) => blocks.some(isAsk));
  if (last < 0) return "";
  const hasSeveral = steps.flatMap(({ blocks }) => blocks).filter(isAsk).length > 1;
  // Each goes with the ask below it in its step, so that two numbers cannot change places unnoticed.
  const posed = steps.slice(0, last + 1).flatMap(({ blocks }) =>
    blocks.flatMap((block, at) => {
      const key = (hasSeveral && blocks.slice(at).find(isAsk)?.key) || "";
      const pieces = paragraphsOf([block]).map(posedIn);
      return pieces.flatMap((piece) => (piece ? `${key} ${piece}`.trim() : []));
    }),
  );
  const own = digest(...posed.sort());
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

/**
 * A digest of every word of the prose, and of which ask it stands with, though not of the steps' order.
 * It parts two texts only if somebody says that they are two.
 */
export function wordingOf(steps: readonly Step[]): string {
  const byAsk = new Map<string, string[]>();
  for (const { blocks } of steps) {
    const key = blocks.find(isAsk)?.key ?? "";
    byAsk.set(key, [...(byAsk.get(key) ?? []), ...paragraphsOf(blocks).map(plainly)]);
  }
  const prose = [...byAsk.keys()].sort().map((key) => byAsk.get(key)!.sort().join(" "));
  return prose.some(Boolean) ? digest(prose.join("|")) : "";
}

/** Which text some answers were given in. */
export type Worded = Pick<Lesson, "revision"> & { readonly wording?: string };

/**
 * Whether its prose has changed since, with no correction to say so. The answers still count, but
 * "red" may have become "blue", so nobody is left unaware of it.
 */
export function isReworded(lesson: Lesson, { revision, wording }: Worded): boolean {
  // A ready-made lesson has a wording in each language.
  if (EDITIONS.some(({ id }) => id === lesson.id)) return false;
  if (wording === undefined || lesson.problem === "") return false;
  return revision === lesson.revision && wording !== lesson.wording;
}

/** What pupils' work on a lesson is kept under. */
export function workOf({ id, problem }: Pick<Lesson, "id" | "problem">): string {
  return problem ? `${id}.${problem}` : id;
}

/** That, and the bare id, under which work was kept before it named its problem. */
export function namesOf(work: string): string[] {
  return [work, work.split(".")[0]!];
}
