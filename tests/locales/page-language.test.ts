import { expect, it } from "vitest";
import { formatNumber } from "#words/format.ts";
import { editionsOf, inLanguage, readPath, withLinksIn } from "../../src/locales/page-language.ts";

it("keeps each page's language across awaits", async () => {
  const slowly = async (turns: number) => {
    while (turns-- > 0) await new Promise((resolve) => setImmediate(resolve));
    return formatNumber(181440);
  };
  const pages = [inLanguage("es", () => slowly(3)), inLanguage("uk", () => slowly(2)), slowly(1)];
  expect(await Promise.all(pages)).toEqual(["181.440", "181\u00a0440", "181,440"]);
});

it("shares a route between languages", () => {
  expect(["/", "/es", "/uk/story/", "/estimates/"].map(readPath)).toEqual([
    { route: "" },
    { tag: "es", route: "" },
    { tag: "uk", route: "story/" },
    { route: "estimates/" },
  ]);
  const hrefs = (route: string) => editionsOf(route).map(({ href }) => href);
  expect(hrefs("story/")).toEqual(expect.arrayContaining(["/story/", "/es/story/", "/uk/story/"]));
  expect(hrefs("reference/")).toContain("/reference/?lang=uk");
});

it.each([
  ["/", "/es/"],
  ["/glossary/#blank", "/es/glossary/#blank"],
  ["/other/", "/other/?lang=es"],
  ["/other/#part", "/other/?lang=es#part"],
  ["/other/?a=1&#x26;b=2#part", "/other/?a=1&#x26;b=2&amp;lang=es#part"],
  ["/embed/lesson/#?source=A&#x26;step=2", "/embed/lesson/#?source=A&#x26;step=2&amp;lang=es"],
  ["/embed/solver/index.html?a=1&amp;lang=es", "/embed/solver/index.html?a=1&amp;lang=es"],
  ["/es/index.html", "/es/index.html"],
  ["/oddswap.zip", "/oddswap.zip"],
  ["//other.test/", "//other.test/"],
])("points %s at %s", (from, to) => {
  const menu = '<a hreflang="en" href="/">';
  expect(withLinksIn("es", `<a href="${from}">${menu}`, new Set(["", "glossary/"]))).toBe(
    `<a href="${to}">${menu}`,
  );
});
