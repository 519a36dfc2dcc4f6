import { assert, dictionary, constantFrom, property, string } from "fast-check";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { reachWarning } from "#frame/share/reach.ts";
import { iframeSnippet, linkTo, scriptSnippet } from "#frame/share/snippets.ts";
import { readQuery } from "#runtime/links.ts";

const awkward = string({ unit: constantFrom(..."<>&\"'=#?+% \t\r\n/;é∘a1", "</script>", "&amp;") });
const states = dictionary(constantFrom("board", "goal", "size"), awkward);
const shared = (state) => ({
  site: "https://school.test/maths/",
  name: "parity",
  title: "A <b>",
  state,
});
const parse = (snippet: string) => parseHTML(`<html><body>${snippet}</body></html>`).document;

it("carries any text through a link, a frame and an element unchanged", async () => {
  await assert(
    property(states, (state) => {
      const frame = parse(iframeSnippet(shared(state), { usual: 500, narrow: 800 }));
      const script = parse(scriptSnippet(shared(state)));
      const tags = (page) => [...page.body.querySelectorAll("*")].map(({ localName }) => localName);
      expect(tags(frame)).toEqual(["iframe", "p", "a"]);
      expect(tags(script)).toEqual(["script", "oddswap-parity", "a"]);
      expect(readQuery(new URL(linkTo(shared(state))))).toEqual({ ...state });
      expect(readQuery(new URL(frame.querySelector("a")!.getAttribute("href")!))).toEqual({
        ...state,
      });
    }),
  );
});

it("keeps a long state out of the query, which servers limit", () => {
  const state = { board: "1 ".repeat(10_000) };
  const link = new URL(linkTo(shared(state)));
  expect(link.search).toBe("");
  expect(readQuery(link)).toEqual(state);
});

it.each([
  ["http://localhost:4321/", "localhost"],
  ["http://127.0.0.1/", "localhost"],
  ["http://[::1]:80/", "localhost"],
  ["file:///stick/oddswap/", "file"],
])("warns that students cannot reach %s", (site, cause) => {
  expect(reachWarning(site)).toContain(cause);
});

it("does not warn about a real site", () => {
  expect(reachWarning("https://localhost.school.test/maths/")).toBeUndefined();
});
