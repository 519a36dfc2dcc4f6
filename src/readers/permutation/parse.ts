import { quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { power, samePermutation } from "#maths/permutation/product.ts";
import { itemsOf, readList, readPoint, readTwoLine, type Context, type Factor } from "./lists.ts";
import { inActingOrder, multiply, refuseBoth, type Term } from "./products.ts";
import { LIST } from "./tokens.ts";

/** Each level of brackets is a pass over all its points, so depth has a limit of its own. */
export const DEPTH_LIMIT = 20;

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const IDENTITY = /^\(? ?(e|i|id|identity|ε|ι) ?\)?$/i;
/** What SymPy, Sage, GAP and Mathematica put in front of a permutation. */
const MAKER = /^(perm(list|utation(groupelement|cycles|list)?)?|cycles?)$/i;
const INVERTER = /^(~|inv(erse(permutation)?)?)$/i;

/** Refuses two lists of the same points, which are both a two-line array and a product. */
export function checkNotTwoLine(
  lists: readonly string[],
  terms: readonly Term[],
  compose: ComposeOrder,
  context: Context,
): void {
  const [top = "", bottom = ""] = lists;
  const sorted = (list: string): string => itemsOf(list).map(Number).sort().join();
  if (lists.length !== 2 || itemsOf(top).length < 2 || sorted(top) !== sorted(bottom)) return;
  const array = readTwoLine(top, bottom, top, { ...context, notes: [] }).permutation;
  const multiplied = multiply(inActingOrder(terms, compose));
  if (!terms[0]!.cycle && samePermutation(array, multiplied)) return;
  refuseBoth(
    `${quote(lists.join(" "))} is ambiguous. It`,
    { "a two-line array": array, [terms[0]!.cycle ? "two cycles" : "a product"]: multiplied },
    "Write (1 2 3 / 2 3 1) for an array, or put * between factors.",
  );
}

/** Refuses `{(1,2), (2,3), (3,1)}`, which is both a function's pairs and a product of switches. */
function checkNotPairs(terms: readonly Term[], compose: ComposeOrder): void {
  if (terms.some((term) => term.cycle?.length !== 2 || term.sign)) return;
  const pairs = new Map(terms.map(({ cycle }) => [cycle![0]!, cycle![1]!]));
  const images = new Set(pairs.values());
  if (images.size < terms.length || [...images].some((image) => !pairs.has(image))) return;
  refuseBoth(
    "That list of pairs",
    { "each point with its image": pairs, switches: multiply(inActingOrder(terms, compose)) },
    "Write 1 -> 2 for an image, or put * between switches.",
  );
}

/** Reads a product, by recursive descent, into its outermost factors. */
export function parse(tokens: readonly string[], compose: ComposeOrder, context: Context): Term[] {
  let next = 0;
  const peek = (): string => tokens[next] ?? "";
  const textFrom = (start: number): string => tokens.slice(start, next).join("");
  const unexpected = (): never => {
    const place = next > 0 ? `after ${quote(tokens[next - 1]!)}` : "at the start";
    if (!peek()) refuse(`Something is missing ${place}.`);
    if (/^[)\]}]$/.test(peek())) refuse(`The ${peek()} ${place} does not close anything.`);
    if (peek() === "^") refuse(`The power ${place} must be a whole number, such as ^2 or ^-1.`);
    return refuse(
      `${quote(peek())} ${place} is not part of a permutation. Write cycles like (1 2 3)(4 5).`,
    );
  };

  function list(isCycle: boolean): Factor {
    const token = tokens[next++]!;
    if (CLOSERS[token[0]!] !== token.at(-1))
      refuse(`The brackets of ${quote(token)} do not match.`);
    const sized = token.replace(/size ?= ?(\d+)/, (_, size: string) => (widen(size), ""));
    return readList(sized, isCycle, context);
  }

  /** SymPy's `size=5` names the points 0 to 4. */
  function widen(size: string): void {
    for (const point of [0, Math.max(Number(size) - 1, 0)]) readPoint(`${point}`, size, context);
  }

  function group(depth: number, isNamed: boolean): Term[] {
    const start = next++;
    const opener = tokens[start]!;
    if (depth >= DEPTH_LIMIT) refuse(`Brackets are nested past the limit of ${DEPTH_LIMIT} deep.`);
    const closer = CLOSERS[opener]!;
    let end = next;
    while (/^([[{].+|,)$/s.test(tokens[end] ?? "")) end++;
    // In a list of nothing but lists, the inner ones are cycles.
    const holdsCycles = opener !== "(" && tokens[end] === closer;
    if (!/^[([{~\p{L}]/u.test(peek())) {
      refuse(
        `The bracket at ${quote(opener + tokens.slice(next, next + 9).join(" "))} is not closed.`,
      );
    }
    const terms = sequence(depth + 1, isNamed, holdsCycles);
    if (peek() !== closer)
      refuse(`The bracket at ${quote(textFrom(start))} is not closed by ${closer}.`);
    if (holdsCycles && !isNamed) {
      checkNotTwoLine(
        tokens.slice(start + 1, end).filter((token) => token !== ","),
        terms,
        compose,
        context,
      );
    }
    if (opener !== "(" && !holdsCycles && !isNamed && tokens[start + 2] === ",")
      checkNotPairs(terms, compose);
    next++;
    return terms;
  }

  /** The factors of one bracket or name. Brackets that only gather factors can be seen through. */
  function atom(depth: number, isNamed: boolean, isCycle: boolean): Term[] {
    const token = peek();
    const start = next;
    if (IDENTITY.test(token)) return (next++, [{ text: "()", permutation: new Map(), sign: "" }]);
    if (LIST.test(token)) return [{ ...list(isCycle || token[0] === "("), sign: "" }];
    if (token in CLOSERS) return group(depth, isNamed);
    if (INVERTER.test(token) && depth < DEPTH_LIMIT) {
      next++;
      const permutation = power(whole(atom(depth + 1, isNamed, false)), -1);
      return [{ text: textFrom(start), permutation, sign: "" }];
    }
    if (!MAKER.test(token) || !/^[([]/.test(tokens[++next] ?? "")) unexpected();
    const terms = atom(depth, true, false);
    // SymPy goes on with more cycles: Permutation(0, 1)(2, 3).
    while (/^\(./s.test(peek())) terms.push(...atom(depth, true, true));
    return terms;
  }

  function whole(terms: readonly Term[]): Factor["permutation"] {
    return terms.length === 1 ? terms[0]!.permutation : multiply(inActingOrder(terms, compose));
  }

  function exponent(): bigint {
    const token = tokens[next++]!;
    if (/^\^./s.test(peek())) {
      refuse(
        `${quote(token + peek())} could be a power of a power, or one large power. Add brackets.`,
      );
    }
    if (context.runTogether && /^\^\([1-9]{2,9}\)$/.test(token)) {
      refuse(
        `${quote(token)} could be a power or a conjugate. For a power, leave out its brackets.`,
      );
    }
    return BigInt(token.replace(/[^\d-]/g, ""));
  }

  /** GAP raises all of `(1,2)(3,4,5)^2` to the power, and textbooks only its last cycle. */
  function checkNotGap(start: number, before: readonly Term[], raised: Term, by: bigint): void {
    let count = 0;
    while (/^\([\d\s]+(,[\d\s]+)+\)$/.test(tokens[start - count] ?? "")) count++;
    if (count < 2) return;
    const others = before.slice(1 - count);
    const points = [
      ...others.flatMap((term) => term.cycle ?? []),
      ...itemsOf(tokens[start]!).map(Number),
    ];
    const last = multiply([...others, raised]);
    const all = multiply([{ text: "", permutation: power(multiply(others), by) }, raised]);
    if (new Set(points).size === points.length && !samePermutation(last, all)) {
      refuseBoth(
        `The power in ${quote(raised.text)}`,
        { "of that cycle alone": last, "of the cycles before it too, as in GAP": all },
        "Put * before that cycle, or brackets round them all.",
      );
    }
  }

  function sequence(depth: number, isNamed: boolean, holdsCycles: boolean): Term[] {
    const terms: Term[] = [];
    let sign: Term["sign"] = "";
    for (;;) {
      const start = next;
      const inner = atom(depth, isNamed, holdsCycles);
      let term: Term = { ...inner[0]!, sign };
      if (/^\^./s.test(peek())) {
        const by = exponent();
        const base =
          inner.length === 1 && inner[0]!.cycle
            ? inner[0]!.text
            : textFrom(start).slice(0, -tokens[next - 1]!.length);
        term = { text: `${base}^${by}`, permutation: power(whole(inner), by), sign };
        if (next === start + 2) checkNotGap(start, terms, term, by);
      } else if (inner.length > 1) {
        if (terms.length === 0 && /^[)\]}]?$/.test(peek())) return inner;
        term = { text: textFrom(start), permutation: whole(inner), sign };
      }
      terms.push(term);
      while (/^([,;]|size.+)$/.test(peek())) {
        const size = /\d+/.exec(tokens[next++]!);
        if (size) widen(size[0]);
      }
      if (/^[)\]}]?$/.test(peek())) return terms;
      sign = /^[∘o]$/i.test(peek()) ? "∘" : /^([*×x.&]|and)$/i.test(peek()) ? "*" : "";
      if (sign) next++;
    }
  }

  const terms = sequence(0, false, false);
  return peek() ? unexpected() : terms;
}
