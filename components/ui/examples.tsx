import type { VNode } from "preact";
import { useWidget } from "#runtime/context.ts";
import type { Example } from "#runtime/definition.ts";
import { say, t } from "#words/message.ts";
import { Setup } from "./controls.tsx";
import { Select } from "./options.tsx";

/**
 * A menu of the definition's examples. Picking one replaces the problem and the reader's progress
 * with it; the attributes named in `keep`, such as display options, stay as they are.
 */
export function Examples({ keep = [] }: { keep?: readonly string[] }): VNode {
  const { definition, state, replace } = useWidget();
  const { attributes, examples = [] } = definition;
  const names = Object.keys(attributes);
  const isShown = (example: Example): boolean =>
    names.every((name) => {
      const spec = attributes[name]!;
      const text = state[name] ?? spec.default;
      return !spec.problem || text === (example.attributes[name] ?? spec.default);
    });

  function load(index: number): void {
    const cleared = names.filter((name) => !keep.includes(name)).map((name) => [name, undefined]);
    replace({ ...Object.fromEntries(cleared), ...examples[index]!.attributes });
  }

  return (
    <Setup class="column">
      <Select
        label={t("Example")}
        unset={t("Choose an example…")}
        options={examples.map(({ title }, index) => [index, say(title)])}
        value={examples.findIndex(isShown)}
        onChange={load}
      />
    </Setup>
  );
}
