import { defineJob } from "#runtime/jobs/use-job.ts";
import { msg } from "#words/message.ts";
import { defineSource } from "../../source.ts";

export const ROW_SOURCE = defineSource<null>({
  name: "jushbox-row",
  title: msg("Jushbox: one row"),
  noun: "position",
  measure: "reach",
  search: defineJob(() => import("./search.job.ts"), { keep: true }),
  input: null,
  loadSample: () => import("./sample.tsx"),
});
