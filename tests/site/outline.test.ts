import { expect, test } from "vitest";
import { outlineOf } from "../../src/site/outline.ts";

const words = (count: number) => `<p>${"word ".repeat(count)}</p>`;

test("times what is read, and knows which sections are optional", () => {
  const outline = outlineOf(`
    <h2 id="a">A</h2>${words(350)}
    <details class="in-depth">${words(900)}</details>
    <div class="optional"><h2 id="b">B</h2>${words(360)}
      ${`<x-y class="figure"><template>${words(900)}</template></x-y>`.repeat(4)}</div>
    <section class="summary"></section>
    <h2 id="c">C</h2>${words(900)}`);
  expect(outline).toEqual({
    sections: [
      { slug: "a", text: "A", optional: false },
      { slug: "b", text: "B", optional: true },
      { slug: "c", text: "C", optional: false },
    ],
    minutes: 7,
    shortMinutes: 2,
  });
});
