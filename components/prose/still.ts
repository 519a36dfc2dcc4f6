import { Frame } from "#frame/frame.tsx";
import { AttributeReader } from "#runtime/attributes.ts";
import type { Definition, State } from "#runtime/definition.ts";
import { prerender } from "#runtime/prerender.ts";
import { attributeNames } from "#runtime/state.ts";

/** Draws a widget for a page. A slip in the page stops the build, and never reaches a reader. */
export async function drawStill(
  name: string,
  load: (() => Promise<Definition>) | undefined,
  state: State,
  isTool: boolean,
): Promise<string> {
  if (!load) throw new Error(`There is no widget or figure called ${name}.`);
  const definition = await load();
  const unknown = Object.keys(state).find((key) => !attributeNames(definition).includes(key));
  if (unknown) throw new Error(`${name} has no attribute ${unknown}.`);
  definition.read(new AttributeReader(state, definition.attributes));
  return prerender(Frame, { name, definition, state, isTool });
}
