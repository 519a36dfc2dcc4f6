import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import { heightsIn } from "#readers/counting/heights.ts";
import { readColours, readPieces, readStacks } from "#readers/counting/read.ts";
import { attempt } from "#readers/text/attempt.ts";
import { useWidget } from "#runtime/context.ts";
import type { State } from "#runtime/definition.ts";
import { Rivals, type Rival } from "#ui/rivals.tsx";
import { msg } from "#words/message.ts";

/** The pieces that are left once each stack has its least. With colours, that is another count. */
function spareOf(state: State, stacks: string, least: number): number | undefined {
  return attempt(() => {
    const isPlain = !state.colours?.trim() || readColours(state.colours).length === 1;
    const spare = readPieces(state.pieces ?? "") - least * readStacks(stacks);
    return isPlain && spare >= 0 ? spare : undefined;
  });
}

function rivalsOf(state: State, stacks: string): Rival[] {
  const heights = attempt(() => heightsIn(state.capacity ?? ""));
  if (!heights || (heights.form === "bound" && heights.least === 0)) return [];
  const { least, most, form } = heights;
  const capacity = `${most - least}`;
  const offers: Rival["offers"][number][] = [];
  const spare = least > 0 ? spareOf(state, stacks, least) : undefined;
  const label = msg("Each holds {least} to {most}", { least, most });
  if (least === 0) offers.push({ label, patch: { capacity, stacks } });
  if (spare !== undefined) {
    offers.push({ label, patch: { capacity, stacks, pieces: `${spare}`, colours: undefined } });
  }
  if (form === "set") {
    const each = range(most - least + 1, least).join(", ");
    offers.push({ label: msg("A capacity for each stack"), patch: { capacity: each } });
  }
  const words =
    spare === undefined
      ? msg("Is that a capacity for each stack, or the heights that every stack may have?")
      : msg(
          "For heights from {least} to {most}, as with dice, put {least} on each stack first. That leaves {spare, plural, one {# piece} other {# pieces}}, and room for {capacity} on each.",
          { least, most, spare, capacity },
        );
  return offers.length > 0 ? [{ words, offers }] : [];
}

/** Offers the other likely reading of a capacity. */
export function CapacityRivals(): VNode {
  const { state, definition } = useWidget();
  const stacks = state.stacks?.trim() || (definition.attributes.stacks?.default ?? "");
  return <Rivals rivals={rivalsOf(state, stacks)} />;
}
