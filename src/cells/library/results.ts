import { fromCycles } from "#maths/permutation/permutation.ts";
import { readBox } from "#readers/jushbox/read.ts";
import { outcomeOf } from "#readers/text/attempt.ts";
import { InputError } from "#readers/text/input-error.ts";
import { readFormula } from "../evaluate.ts";
import { fault } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { Fields } from "../values/fields.ts";
import { List } from "../values/lists.ts";
import { fromDecimal } from "../values/numbers.ts";
import { permOf } from "../values/permutations.ts";
import { BoardValue, BoxValue } from "../values/positions.ts";
import { asText, type Value } from "../values/value.ts";
import type { Library } from "./built-in.ts";
import { bognarFrom } from "./puzzles.ts";

/** What the page found for an id: a widget's name and result, or why there is none. */
export type Followed =
  | { readonly widget: string; readonly result: Readonly<Record<string, unknown>> }
  | "no-result"
  | "failed-result"
  | "circular-result";

function fromJson(json: unknown): Value | undefined {
  if (Array.isArray(json)) return new List(json.flatMap((item) => fromJson(item) ?? []));
  if (typeof json === "boolean") return json;
  if (typeof json !== "number" && typeof json !== "string") return undefined;
  const text = String(json);
  const isNumber = typeof json === "number" ? !text.includes("e") : /^-?\d+$/.test(text);
  return isNumber ? fromDecimal(text) : text;
}

function fieldsOf(widget: string, result: Readonly<Record<string, unknown>>): Fields {
  const fields = new Map<string, Value>();
  for (const [name, json] of Object.entries(result)) {
    // Jushbox's move "12" is no number.
    const isText = typeof json === "string" && (name === "moves" || name === "solution");
    const value = isText ? json : fromJson(json);
    if (value !== undefined && name !== "status") fields.set(name, value);
  }
  const { rows, cols, board, cycles, position } = result;
  if (typeof rows === "number" && typeof cols === "number" && Array.isArray(board)) {
    fields.set("board", new BoardValue({ rows, cols }, board));
  }
  if (
    Array.isArray(cycles) &&
    cycles.flat().every((point) => point <= LIMITS.point && point === +point)
  ) {
    fields.set("cycles", permOf(fromCycles(cycles)));
  }
  if (widget === "bognar") fields.set("position", bognarFrom(String(position)));
  if (widget === "jushbox") fields.set("position", new BoxValue(readBox(String(position))));
  return new Fields(fields);
}

/** Another cell's value comes as text, which the language reads back. */
function fromCell(id: string, text: string, library: Library): Value {
  if (text === "") throw fault("failed-result", { id });
  if (/^-?\d+$/.test(text)) return fromDecimal(text);
  if (/^\[[-\d, [\]]*$/.test(text) && !/\d{16}/.test(text)) return fromJson(JSON.parse(text))!;
  if (text.length > LIMITS.characters || text.endsWith("…")) throw fault("long-result", { id });
  return readFormula(text, { library }).value();
}

/** The function `result`. Everything is read now, since one machine cannot run inside another. */
export function resultsOf(followed: Readonly<Record<string, Followed>>, library: Library): Library {
  function read(id: string, found: Followed): Value {
    if (typeof found === "string") throw fault(found, { id });
    const { widget, result } = found;
    return widget === "cell"
      ? fromCell(id, String(result.value), library)
      : fieldsOf(widget, result);
  }
  const values = new Map(
    Object.entries(followed).map(([id, found]) => [id, outcomeOf(() => read(id, found))]),
  );
  const run = (text: Value): Value => {
    const value = values.get(asText(text)) ?? fault("no-result", { id: asText(text) });
    if (value instanceof InputError) throw value;
    return value;
  };
  return { result: { inputs: 1, run } };
}
