import { msg } from "#words/message.ts";
import { faults } from "../text/input-error.ts";

/** All that can be wrong with a permutation. */
export const fault = faults({
  "no-permutation": msg(
    "There is no permutation here yet. Write cycles like (1 2 3)(4 5), or () for none.",
  ),
  instruction: msg(
    "{typed} could change the answer. Leave it out, and write any power like this: (1 2 3)^-1.",
  ),

  "not-a-point": msg(
    "{typed} in {list} is not a point. {letters, select, true {Points are whole numbers from 0 up, or single letters.} other {Points are whole numbers from 0 up.}}",
  ),
  "no-such-tile": msg("There is no tile {typed} in {list}: the tiles go up to {last}."),
  "point-too-large": msg("{typed} is past the limit of {limit, number} points."),
  "too-many-from-zero": msg("Counting from 0, that is past the limit of {limit, number} points."),
  "digit-twice": msg(
    "Read digit by digit, {list} repeats a point.{count, plural, =0 {} =1 { It could mean {first}.} other { It could mean {first} or {second}.}} Put spaces between the points.",
  ),
  "digits-or-point": msg(
    "{list} could be one point, or be read digit by digit. Leave out the points that stay put.",
  ),
  "one-point-or-two": msg("{typed} could be one point or two. Leave out commas in numbers."),
  "dash-or-blank": msg(
    "The dash in {list} could be the blank or only a separator. Leave it out, or write 0.",
  ),

  "wrong-cycle": msg(
    "In the cycle {list}, {mismatch}.{doubled, select, true { For a two-line array, put / between the rows.} other {}}",
  ),
  "wrong-list": msg(
    "In {list}, read as {form, select, array {a two-line array} line {a one-line list from {first}} arrows {arrows from points to their images} other {a table of points and their images}}, {mismatch}. A cycle needs round brackets.",
  ),
  "not-a-cycle": msg("{list} needs round brackets to be a cycle."),
  "unequal-rows": msg("The rows of {list} differ in length: {top} and {bottom}."),
  "not-two-rows": msg(
    "{list} has {count, plural, one {# row} other {# rows}}. A two-line array has two.",
  ),
  "some-arrows": msg("In {list}, some points have arrows between them and some do not."),

  "ends-early": msg("Something is missing after {before}."),
  "closes-nothing": msg(
    "The {typed} {before, select, start {at the start} other {after {before}}} does not close anything.",
  ),
  "not-a-power": msg(
    "The power {before, select, start {at the start} other {after {before}}} must be a whole number, such as ^2 or ^-1.",
  ),
  unexpected: msg(
    "{typed} {before, select, start {at the start} other {after {before}}} is not part of a permutation. Write cycles like (1 2 3)(4 5).",
  ),
  "unlike-brackets": msg("The brackets of {list} do not match."),
  "not-closed": msg("The bracket at {typed} is not closed."),
  "closed-wrongly": msg("The bracket at {typed} is not closed by {closer}."),
  "too-deep": msg("Brackets are nested past the limit of {limit} deep."),

  "array-or-product": msg(
    "{typed} is ambiguous. It could be a two-line array, giving {first}, or {cycles, select, true {two cycles} other {a product}}, giving {second}. Write (1 2 3 / 2 3 1) for an array, or put * between factors.",
  ),
  "arrays-or-cycles": msg(
    "Those two lines could be two-line arrays or cycles. Write each array like (1 2 3 / 2 3 1), or put the cycles on one line.",
  ),
  "pairs-or-switches": msg(
    "That list of pairs could be each point with its image, giving {first}, or switches, giving {second}. Write 1 -> 2 for an image, or put * between switches.",
  ),
  "power-of-which": msg(
    "The power in {typed} could be of that cycle alone, giving {first}, or of the cycles before it too, as in GAP, giving {second}. Put * before that cycle, or brackets round them all.",
  ),
  "acts-on-which": msg(
    "{typed} could apply to one bracket or to several. Put brackets round all that it applies to.",
  ),
  "which-sign-first": msg(
    "A product with both ∘ and * could be worked ∘ first, giving {first}, or * first, giving {second}. Add brackets to say which.",
  ),
  "power-of-power": msg("{typed} could be a power of a power, or one large power. Add brackets."),
  "power-or-conjugate": msg(
    "{typed} could be a power or a conjugate. For a power, leave out its brackets.",
  ),
  "which-conjugate": msg(
    "Books that work right to left differ on what s^t means. Write it out, as t s t^-1 or t^-1 s t.",
  ),
});
