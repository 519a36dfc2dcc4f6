import { expect, it } from "vitest";
import { runInSlices } from "#runtime/jobs/slices.ts";

const reportsOf = (start) =>
  new Promise<any[]>((resolve) => {
    const reports: any[] = [];
    runInSlices(
      start,
      1,
      (report) => reports.push(report) && report.status !== "working" && resolve(reports),
    );
  });

it("reports the latest answer while it works, and the last at the end", async () => {
  const reports: any[] = [];
  function* job() {
    yield "rough";
    while (reports.length === 0) yield;
    return "exact";
  }
  runInSlices(job, 1, (report) => reports.push(report));
  await expect.poll(() => reports.at(-1)?.status, { timeout: 30_000 }).toBe("done");
  expect(reports).toEqual([
    { status: "working", answer: "rough" },
    { status: "done", answer: "exact" },
  ]);
});

it("turns an exception into a message", async () => {
  const reports = await reportsOf(function* () {
    yield;
    throw new RangeError("no room");
  });
  expect(reports).toEqual([{ status: "failed", message: expect.stringContaining("no room") }]);
});

it("does no more work once cancelled", async () => {
  let steps = 0;
  function* endless() {
    for (;;) yield steps++;
  }
  const cancel = runInSlices(endless, 1, () => {});
  await expect.poll(() => steps).toBeGreaterThan(0);
  cancel();
  const atCancel = steps;
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect(steps).toBe(atCancel);
});
