import { expect, it } from "vitest";
import { AttributeReader } from "#runtime/attributes.ts";
import { writeTiles } from "../../../components/tools/story/code.ts";
import story from "../../../components/tools/story/definition.ts";
import { switchesIn, trailOf } from "../../../components/tools/story/play.ts";
import stored from "../../fixtures/stored-story.json" with { type: "json" };

const read = (state) => story.read(new AttributeReader(state, story.attributes));
const SQUARE = { rows: 2, cols: 2, tiles: [1, 2, 3, 0] };

it.each([stored.sent, stored.carried])("reads and writes the board in $link", ({ link, tiles }) => {
  const query = new URLSearchParams(link.split("?")[1].replaceAll("story.", ""));
  expect(read(Object.fromEntries(query)).board.tiles).toEqual(tiles);
  expect(link).toContain(`=${writeTiles(tiles)}`);
});

it.each(["14372658", "143726588", "14372658x", "2130", "123456780"])(
  "refuses %s, which no trap was",
  (sent) => expect(() => read({ sent })).toThrow("cut short or changed"),
);

it("passes over what could not have been played", () => {
  expect(trailOf(SQUARE, "du?l").map(({ tiles }) => tiles.join(""))).toEqual([
    "1230",
    "1032",
    "0132",
  ]);
  expect(switchesIn(SQUARE, "03119f02")).toEqual([[0, 2]]);
});
