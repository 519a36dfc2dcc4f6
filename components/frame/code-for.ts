import type { Definition } from "#runtime/definition.ts";
import { EMBED_CHUNK } from "#runtime/embed-chunk.ts";
import { askersOf, chunkOf, gather } from "#runtime/pack.ts";
import { definitionOf } from "#runtime/registry.ts";

async function withGuests(names: readonly string[]): Promise<Definition[]> {
  const all = new Set(names);
  const definitions: Definition[] = [];
  for (const name of all) {
    const definition = await definitionOf(name);
    if (definition) definitions.push(definition);
    for (const guest of definition?.opens ?? []) all.add(guest);
  }
  return definitions;
}

/**
 * Fetches all that some widgets and figures could ever need, with its translations into `languages`,
 * and names its chunks. It leaves out other widgets, and whatever only `except` leads to.
 */
export async function fetchCodeFor(
  names: readonly string[],
  languages: readonly string[],
  except: readonly string[] = [],
): Promise<string[]> {
  const [definitions, { draw }] = await Promise.all([withGuests(names), import("./draw.ts")]);
  const { chunks, fetchChunk } = oddswapLoader;
  const entry = chunkOf(EMBED_CHUNK);
  const own = definitions.map(chunkOf);
  // The catalogues are needed to find these widgets, but they lead to all the rest.
  const catalogues = [entry, ...chunks[entry]!.needs, ...own.flatMap(askersOf)];
  const code = [
    ...catalogues,
    ...(await gather([...own, chunkOf(draw)], [...catalogues, ...except])),
  ];
  const worded = code.filter((id) => chunks[id]!.words);
  await Promise.all(languages.flatMap((tag) => worded.map((id) => fetchChunk(`${tag}/${id}`))));
  return code;
}
