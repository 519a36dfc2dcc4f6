import { parseHTML } from "linkedom";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { publicAddress } from "../../src/site/previews/address.ts";

it("gives every page a title, a description and a 1200×630 card", () => {
  const pages = filesIn("dist").filter((path) => path.endsWith("index.html"));
  expect(pages).toContain("story/index.html");
  for (const page of pages) {
    const head = readFileSync(join("dist", page), "utf8").split("</head>")[0];
    const { document } = parseHTML(head);
    const tag = (name) => document.querySelector(`[property="og:${name}"]`).getAttribute("content");
    expect(document.querySelector("title").textContent, page).toContain(tag("title"));
    expect(tag("description"), page).not.toBe("");
    const png = readFileSync(join("dist", /previews\/.*/.exec(tag("image"))[0]));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)], page).toEqual([1200, 630]);
  }
});

it.each([
  ["/", undefined, "previews/a.png"],
  ["/embed/parity/", "", "../../previews/a.png"],
  ["/story/", "https://school.example", "https://school.example/previews/a.png"],
  ["/story/", "https://school.example/maths", "https://school.example/maths/previews/a.png"],
  ["/story/", "https://school.example/maths/", "https://school.example/maths/previews/a.png"],
])("addresses a card from %s on the site %s", (route, site, address) => {
  expect(publicAddress("previews/a.png", route, site)).toBe(address);
});

it("refuses a site's address that is not whole", () => {
  expect(() => publicAddress("a.png", "/", "school.example")).toThrow("SITE_URL");
});
