import { frontiersOf, type BognarTable } from "#maths/bognar/depths.ts";
import { PUBLISHED_DEPTHS } from "#maths/bognar/published.ts";
import { defineJob } from "#runtime/jobs/use-job.ts";
import { msg, type Message } from "#words/message.ts";
import { defineSource, type DepthSource, type Family } from "../../source.ts";

const search = defineJob(() => import("./search.job.ts"), { keep: true });
const loadSample = (): Promise<typeof import("./sample.tsx")> => import("./sample.tsx");

const CREDIT = "Jaap Scherphuis, Jaap’s Puzzle Page";
const MEASURES = { solving: "solve", generating: "make", fingers: "turns" } as const;

const family: Family = {
  name: "bognar",
  title: msg("Bognar’s Brainteaser: three searches"),
  members: () => BOGNAR_SOURCES,
};

function sourceOf(table: BognarTable, title: Message, heading: Message): DepthSource {
  return defineSource<BognarTable>({
    name: `bognar-${table}`,
    title,
    heading,
    noun: "position",
    measure: MEASURES[table],
    backwards: table === "solving",
    published: { source: CREDIT, counts: PUBLISHED_DEPTHS[table] },
    search,
    input: table,
    searchAtOnce: (input) => frontiersOf(input).map(({ size }) => size),
    family,
    loadSample,
  });
}

export const BOGNAR_SOURCES: readonly DepthSource[] = [
  sourceOf("solving", msg("Bognar’s Brainteaser: solving by gravity"), msg("Solving")),
  sourceOf("generating", msg("Bognar’s Brainteaser: generating by gravity"), msg("Generating")),
  sourceOf("fingers", msg("Bognar’s Brainteaser: with fingers"), msg("Fingers")),
];
