import MagicString from "magic-string";
import { parseSync, Visitor, type Plugin } from "vite";

/** Conditions that never hold: compile.ts refuses these formats, and the floor has plural rules. */
const NEVER =
  /(?<=if \()(is(Date|Time)Element\(el\)|style && style\.scale|!Intl\.PluralRules)(?=\))/g;

/**
 * Tells the bundler that defining `IntlMessageFormat` has no effects. Pages use only FormatJS's
 * `formatToParts`, but a class with static blocks is otherwise kept, with all that it imports.
 */
export function pureFormatterClass(): Plugin {
  return {
    name: "pure-formatter-class",
    transform(code, id) {
      if (!id.endsWith("/intl-messageformat/index.js")) return undefined;
      const text = new MagicString(code).replace(NEVER, "false");
      new Visitor({
        ClassExpression({ id: name, start, end }) {
          if (name?.name !== "IntlMessageFormat") return;
          text.appendLeft(start, "/* @__PURE__ */ (() => ").appendRight(end, ")()");
        },
      }).visit(parseSync(id, code).program);
      return { code: text.toString(), map: text.generateMap({ hires: "boundary" }).toString() };
    },
  };
}
