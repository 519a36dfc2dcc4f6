import { faultAt } from "../faults.ts";
import type { BuiltIn, Label, Library } from "../library/built-in.ts";
import type { Expression } from "../syntax/expression.ts";
import { writeExpression } from "../syntax/write.ts";
import { fieldOf } from "../values/fields.ts";
import { asCollection, Collection, List, ListMaker } from "../values/lists.ts";
import { fromDecimal } from "../values/numbers.ts";
import { OPERATORS } from "../values/operators.ts";
import { cycleOf } from "../values/permutations.ts";
import type { Value } from "../values/value.ts";
import { OP, type Instruction, type Routine } from "./code.ts";
import { Emitter } from "./emitter.ts";
import { resultOf, translateFold } from "./loops.ts";
import { nearName } from "./near.ts";

/** What a name can mean, beyond a function's inputs and the names after `for`. */
export interface Meanings {
  readonly routines: ReadonlyMap<string, Routine>;
  readonly given: ReadonlyMap<string, Value>;
  readonly library: Library;
}

/** The register of each local name. */
export type Scope = ReadonlyMap<string, number>;
type Of<Type> = Expression & { type: Type };

const listOf = (items: Value[]): List => new List(items);
const isUnlisted = (value: Value): boolean =>
  value instanceof Collection && !(value instanceof List);

/** Turns expressions into one routine's instructions. Each method returns its result's register. */
export class Translator extends Emitter {
  readonly #meanings: Meanings;

  constructor(routine: Routine, meanings: Meanings) {
    super(routine);
    this.#meanings = meanings;
  }

  value(expression: Expression, scope: Scope): number {
    const outer = this.line;
    this.line = expression.line;
    const register = this.#translate(expression, scope);
    this.line = outer;
    return register;
  }

  #all(items: readonly Expression[], scope: Scope): number[] {
    return items.map((item) => this.value(item, scope));
  }

  #translate(expression: Expression, scope: Scope): number {
    switch (expression.type) {
      case "number":
        return this.register(fromDecimal(expression.text));
      case "text":
        return this.register(expression.text);
      case "name":
        return this.#name(expression.text, scope);
      case "round":
        return this.value(expression.a, scope);
      case "-":
      case "not":
      case "!": {
        const { type: name, a } = expression;
        const does = OPERATORS[name === "-" ? "negate" : name];
        return this.compute("operate", { a: this.value(a, scope), does, name });
      }
      case "field": {
        const [a, b] = [this.value(expression.a, scope), this.register(expression.name)];
        return this.compute("operate", { a, b, does: fieldOf, name: `.${expression.name}` });
      }
      case "binary":
        return this.#binary(expression, scope);
      case "if": {
        const [test, yes, no] = expression.items;
        const to = this.register();
        const otherwise = this.jumpsIf(false, test!, scope, "if");
        this.emit("move", { to, a: this.value(yes!, scope) });
        const done = this.emit("jump");
        this.land(...otherwise);
        this.emit("move", { to, a: this.value(no!, scope) });
        this.land(done);
        return to;
      }
      case "list":
        return this.compute("gather", { inputs: this.#all(expression.items, scope), does: listOf });
      case "cycle": {
        const inputs = this.#all(expression.items, scope);
        return this.compute("gather", { inputs, does: cycleOf, name: "( )" });
      }
      case "each":
        return translateFold(this, "for", () => new ListMaker(), expression, scope);
      case "call":
        return this.#call(expression.name, expression.items, scope);
    }
  }

  #name(name: string, scope: Scope): number {
    const { routines, given, library } = this.#meanings;
    const routine = routines.get(name);
    if (scope.has(name)) return scope.get(name)!;
    if (routine && routine.inputs === undefined)
      return this.compute("call", { does: routine, name });
    if (!routine && given.has(name)) return this.register(given.get(name));
    if (routine || Object.hasOwn(library, name))
      throw faultAt(this.line, "needs-brackets", { name });
    if (/^sqrt/i.test(name)) throw faultAt(this.line, "no-roots");
    const known = [...scope.keys(), ...routines.keys(), ...given.keys(), ...Object.keys(library)];
    const near = nearName(name, known);
    throw faultAt(this.line, near ? "unknown-near" : "unknown", { name, near: near ?? "" });
  }

  /** Goes on if the test is not `truth`. Otherwise it takes one of the jumps that it returns. */
  jumpsIf(truth: boolean, test: Expression, scope: Scope, name: string): Instruction[] {
    if (test.type !== "binary" || (test.sign !== "and" && test.sign !== "or")) {
      return [this.emit("branch", { a: this.value(test, scope), b: Number(truth), name })];
    }
    const decisive = test.sign === "or";
    const early = this.jumpsIf(decisive, test.a, scope, test.sign);
    const late = this.jumpsIf(truth, test.b, scope, test.sign);
    if (decisive === truth) return [...early, ...late];
    this.land(...early);
    return late;
  }

  #binary(expression: Of<"binary">, scope: Scope): number {
    const { sign } = expression;
    if (sign === "and" || sign === "or") {
      const to = this.compute("move", { a: this.register(false) });
      const otherwise = this.jumpsIf(false, expression, scope, sign);
      this.emit("move", { to, a: this.register(true) });
      this.land(...otherwise);
      return to;
    }
    const name = sign === "beside" || sign === "at" ? "*" : sign;
    const [a, b] = this.#all([expression.a, expression.b], scope);
    const op = sign === "at" ? sign : name in OP ? (name as "+") : "operate";
    return this.compute(op, { a, b, does: OPERATORS[sign], name });
  }

  #checkInputs(name: string, given: number, wanted: number, least: number = wanted): void {
    if (given < least || given > wanted)
      throw faultAt(this.line, "inputs", { name, wanted, given });
  }

  #call(name: string, items: readonly Expression[], scope: Scope): number {
    const routine = this.#meanings.routines.get(name);
    if (routine?.inputs !== undefined) {
      this.#checkInputs(name, items.length, routine.inputs);
      return this.compute("call", { does: routine, inputs: this.#all(items, scope), name });
    }
    const builtIn: BuiltIn = this.#meanings.library[name]!;
    if ("run" in builtIn) {
      this.#checkInputs(name, items.length, builtIn.inputs, builtIn.least);
      const [a, b = this.register()] = this.#all(items, scope);
      return this.compute("operate", { a, b, does: builtIn.run, name });
    }
    if ("search" in builtIn) return this.#search(name, builtIn.search, items, scope);
    if (items.length === 0) this.#checkInputs(name, 0, 1);
    if ("draw" in builtIn) return this.#draw(name, builtIn.draw, items, scope);

    const list: Expression =
      items.length === 1 ? items[0]! : { type: "list", items, line: this.line };
    if ("job" in builtIn) {
      const job = this.compute("operate", { a: this.value(list, scope), does: builtIn.job, name });
      return this.compute("await", { a: job, name });
    }
    if (name !== "count" || list.type === "each")
      return translateFold(this, name, builtIn.fold, list, scope);

    // A group or a range knows its size without being run through.
    const a = this.value(list, scope);
    const to = this.compute("operate", {
      a,
      does: (items: Value) => asCollection(items).size,
      name,
    });
    const known = this.emit("branch", {
      a: this.compute("operate", { a, does: isUnlisted }),
      b: 1,
    });
    this.emit("move", { to, a: translateFold(this, name, builtIn.fold, a, scope) });
    this.land(known);
    return to;
  }

  #search(name: string, does: unknown, items: readonly Expression[], scope: Scope): number {
    this.#checkInputs(name, items.length, 2);
    const [start, next] = items as [Expression, Expression];
    if (next.type !== "name") throw faultAt(this.line, "needs-function");
    const { routines, library } = this.#meanings;
    if (routines.get(next.text)?.inputs === undefined && !Object.hasOwn(library, next.text)) {
      this.#name(next.text, scope);
      throw faultAt(this.line, "needs-function");
    }
    const search = this.compute("operate", { a: this.value(start, scope), does, name });
    this.loop(search, (position) => {
      const input: Expression = { type: "name", text: "", line: this.line };
      const b = this.#call(next.text, [input], new Map([["", position]]));
      // Each position comes only once, so there is no use in remembering its neighbours.
      this.forgetLastCall();
      this.emit("feed", { a: search, b, name });
      return [];
    });
    return this.compute("operate", { a: search, does: resultOf, name });
  }

  #draw(
    name: string,
    draw: (inputs: readonly Value[], labels: readonly Label[]) => Value,
    items: readonly Expression[],
    scope: Scope,
  ): number {
    const labels: Label[] = [];
    const inputs = items.map((item) => {
      const { line } = item;
      const [loop, other] = item.type === "each" ? item.clauses.filter(({ name }) => name) : [];
      if (item.type !== "each" || other) {
        labels.push({ text: writeExpression(item) });
        return this.value(item, scope);
      }
      labels.push({ text: writeExpression(item.a), across: loop!.name });
      const across: Expression = { type: "name", text: loop!.name!, line };
      return this.value({ ...item, a: { type: "list", items: [across, item.a], line } }, scope);
    });
    return this.compute("gather", { inputs, does: (all: Value[]) => draw(all, labels), name });
  }
}
