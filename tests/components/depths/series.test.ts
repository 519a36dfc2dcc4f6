import { expect, test } from "vitest";
import { seriesOf, type Found } from "../../../components/depths/series.ts";

function found(counts: number[]): Found {
  const published = { source: "a table", counts };
  return {
    subject: { name: "toy", noun: "position", measure: "reach", published },
    counts,
    done: true,
  };
}

test("a secret search looks the same whatever lies beyond the depths shown", () => {
  const [short, long] = [
    [1, 3, 2],
    [1, 3, ...Array(40).fill(5000)],
  ].map((counts) => {
    const { published, checks, extent, total } = seriesOf(found(counts), 2, true);
    return { published, checks, extent, total };
  });
  expect(short).toEqual(long);
});

test("an open search leaves room for all of its bars from the start", () => {
  expect(seriesOf(found([1, 3, 20]), 1).extent).toEqual({ depths: 3, count: 20 });
});
