import { globSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { blocksOf, readLesson } from "#lessons/lesson.ts";
import { loadDealer } from "#classroom/questions.ts";
import { say } from "#words/message.ts";
import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { cyclesOf } from "#maths/permutation/permutation.ts";
import { orderedBoard, play } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { AttributeReader } from "#runtime/attributes.ts";
import { attributeNames } from "#runtime/state.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import { exampleLesson } from "#widgets/lesson/example.ts";
import { prepare } from "#widgets/lesson/prepare.ts";
import worksheet from "../../components/tools/worksheet/definition.ts";
import { FIGURES } from "../../content/figures.ts";
import { planOf } from "../../content/lessons/plan.ts";
import { through } from "../exercises/sample.ts";
import { orderings } from "../support/boards.ts";
import { fenced } from "./samples.ts";

const lookup = (name: string): any => (WIDGETS[name] ?? FIGURES[name.replace("figure-", "")])?.();
const faultsIn = async (text: string) => (await prepare(readLesson(text), lookup)).faults;
const plan = (name: string) =>
  readFileSync(`content/lessons/${name}.md`, "utf8").replace(/ +\|/g, " |");

describe("a lesson’s widgets", () => {
  it("are sound in the example and in the guide", async () => {
    const guide = /^````markdown\n(.*?)^````/ms.exec(
      readFileSync("docs/teaching/lessons.md", "utf8"),
    )![1];
    expect([await faultsIn(exampleLesson()), await faultsIn(guide)]).toEqual([[], []]);
  });

  it.each([
    ["puzzel", "", 2],
    ["lesson", "", 2],
    ["puzzle", "size: 2x2\nonclick: alert(1)", 4],
    ["puzzle", "board: 1 1 / 2 0", 3],
    ["puzzle", "locked: perhaps", 3],
    ["exercise", "kind: cycles\nproblem: 1 1 / 2 0", 4],
  ])("are held back for %s with %j", async (name, body, line) => {
    const { lesson } = await prepare(readLesson(fenced(`Hi\n~~~${name}\n${body}\n~~~`)), lookup);
    expect(blocksOf(lesson)).toMatchObject([{ type: "prose" }, { type: "fault", line }]);
  });
});

describe.each(globSync("content/lessons/*.md"))("%s", (path) => {
  const text = readFileSync(path, "utf8");
  const page = planOf(text);

  it("has no faults", async () => {
    expect(await faultsIn(text)).toEqual([]);
  });

  it("gives each stage the time that its table does", () => {
    let clock = 0;
    for (const [, from, to, stage] of page.matchAll(/^\| (\d+)–(\d+) +\| \[(.*?)\]/gm)) {
      expect([0, clock]).toContain(Number(from));
      clock = Number(to);
      const section = page.split(`## ${stage}\n`)[1].split("\n## ")[0];
      expect(section).toMatch(new RegExp(`[*_]${clock - Number(from)} minutes`));
    }
    expect(clock === 0 || readLesson(text).summary.includes(`${clock} minutes`)).toBe(true);
  });

  it("links only to states that the widgets and the worksheet maker accept", async () => {
    for (const [, folder, name, query] of text.matchAll(/\]\(\/(\w+)\/(?:(\w+)\/)?\?(.*?)\)/g)) {
      const definition: any = folder === "embed" ? await WIDGETS[name]() : worksheet;
      const state = Object.fromEntries(new URLSearchParams(query.replaceAll("sheet.", "")));
      expect(attributeNames(definition)).toEqual(expect.arrayContaining(Object.keys(state)));
      definition.read(new AttributeReader(state, definition.attributes));
    }
  });
});

describe("the plans’ numbers", () => {
  const numbers = (name: string) =>
    blocksOf(readLesson(plan(name))).flatMap((block) =>
      block.type === "ask" && block.ask.form === "number"
        ? Number(block.ask.options.find(({ isRight }) => isRight)!.text.replaceAll(",", ""))
        : [],
    );
  const cycles = (text: string, compose: any = "left-to-right") =>
    cyclesOf(readPermutation(text, { compose }).permutation);
  const cost = (text: string) => cycles(text).reduce((sum, cycle) => sum + cycle.length - 1, 0);
  const judge = (text: string) => analyse(readBoard(text).board);
  const ways = (pieces: number, stacks: number, capacity: number) =>
    Number(countArrangements(pieces, equalCapacities(stacks, capacity)));
  const rows = (size: number) => [...orderings(range(size, 1))];
  /** How many steps it is to each thing that some can reach. */
  function search<Thing>(start: Thing, next: (from: Thing) => Thing[]) {
    const seen = new Map([[String(start), { thing: start, depth: 0 }]]);
    for (const { thing, depth } of seen.values()) {
      for (const own of next(thing)) {
        if (!seen.has(String(own))) seen.set(String(own), { thing: own, depth: depth + 1 });
      }
    }
    return seen;
  }
  const turned = (row: number[], cycle: number[]) => row.map(through([cycle]));

  it("are right in the first", () => {
    const text = plan("odd-and-even");
    expect(numbers("odd-and-even")).toEqual([cost("(1 2 3 4 5)"), cost("(1 2 3)(4 5)")]);
    const row = /row: (.*)/.exec(text)![1];
    expect(text).toContain(`the row ${row} have`);
    expect(text).toContain(
      `right: They are all ${countInversions(row.split(" ").map(Number)) % 2 ? "odd" : "even"}`,
    );
    const [first, last] = [/board: (.*)/, /problem: (.*)/].map((at) => judge(at.exec(text)![1]));
    expect(text).toContain(`${first.switches} switch and a distance of ${first.blankDistance}`);
    expect(text).toContain(`${last.switches} switches, with the blank ${last.blankDistance} step`);
    expect([first.solvable, last.solvable]).toEqual([false, true]);
  });

  it("are right in the second", () => {
    const text = plan("sign-of-a-permutation");
    const [left, right] = ["left-to-right", "right-to-left"].map((order) =>
      cycles("(1 2)(2 3)", order)[0].join("\\;"),
    );
    expect(text).toContain(`$(${left})$ from left to right, and $(${right})$ from right to left`);
    const evens = rows(5).filter((row) => countInversions(row) % 2 === 0).length;
    expect(numbers("sign-of-a-permutation")).toEqual([evens, countInversions([6, 5, 4, 3, 2, 1])]);
    expect(text).toContain(`also ${cost("[6, 5, 4, 3, 2, 1]")} transpositions`);
    expect(text).toContain(`a cycle at a time: it is $${(-1) ** cost("(1 2 3)(4 5)")}$`);
    const line = analyse({ ...readBoard("0 3 / 1 2").board, rows: 1, cols: 4 });
    expect([(line.switches + line.blankDistance) % 2, line.solvable]).toEqual([0, false]);
  });

  it("are right in the third", () => {
    const text = plan("counting-by-recurrence");
    const dice = range(216).filter(
      (n) => (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36) === 7,
    );
    expect(numbers("counting-by-recurrence")).toEqual([
      ways(4, 3, 3),
      7,
      ways(27, 9, 6),
      dice.length,
    ]);
    for (const last of range(4)) {
      const firsts = range(4).filter((first) => range(4).includes(4 - last - first));
      const row = firsts.map((first) => `${first}${4 - last - first}${last}`).join(", ");
      expect(text).toContain(`| ${last} | ${row} |`);
    }
    expect(ways(7, 3, 5)).toBe(dice.length);
    expect(text).toContain(
      `${[4, 3, 2, 1].map((p) => ways(p, 2, 3)).join(" + ")} = ${ways(4, 3, 3)}`,
    );
    expect(text).toContain(
      range(7, 21)
        .map((p) => ways(p, 8, 6).toLocaleString("en"))
        .join(" | "),
    );
    for (const slip of [ways(4, 3, 4), ways(7, 3, 7), ways(27, 9, 6) - ways(21, 8, 6)]) {
      expect(text).toContain(`wrong: ${slip.toLocaleString("en")} |`);
    }
  });

  it("are right in the fourth", async () => {
    const text = plan("invent-a-puzzle");
    const reach = (size: number, ...moves: number[][][]) =>
      search(range(size, 1), (row) => moves.map((move) => move.reduce(turned, row)));
    const first = reach(4, [[1, 2, 3]], [[3, 2, 1]], [[2, 3, 4]], [[4, 3, 2]]);
    expect([first.get("2,1,4,3")!.depth, first.has("2,1,3,4")]).toEqual([2, false]);
    const sizes = ["(1 2)", "(1 2 3)", "(2 5)(3 4)"].map((move) => {
      const own = move.match(/[\d ]+/g)!.map((cycle) => cycle.split(" ").map(Number));
      const { size } = reach(5, [range(5, 1)], own);
      return `$${move.replaceAll(" ", "\\;")}$ gives ${size}`;
    });
    expect(text).toContain(`${sizes[0]}, ${sizes[1]} and ${sizes[2]}`);
    expect(text).toContain(`The starting puzzle has ${reach(5, [[1, 2, 3]], [[4, 5]]).size}`);
    const ofType = (size: number, type: string) =>
      rows(size).filter(
        (row) =>
          String(
            cycles(`[${row}]`)
              .map(({ length }) => length)
              .filter((length) => length > 1)
              .sort(),
          ) === type,
      ).length;
    expect(text).toContain(`ways, so there are ${ofType(5, "2,3")}.`);
    expect(text).toContain(`predict it: ${ofType(5, "3")} again`);
    expect(text).toContain(`= ${ofType(4, "2,2")}$ of them`);

    // The lesson does not teach the order of a permutation.
    const [, level, count, seed] = /types&sheet.level=(\d)&sheet.count=(\d)&sheet.seed=(\w+)/.exec(
      text,
    )!;
    const set = fenced(
      `~~~exercise\nkind: types\nlevel: ${level}\ncount: ${count}\nseed: ${seed}\n~~~`,
    );
    const prompts = (await loadDealer(readLesson(set)))
      .deal()
      .map(({ question }) => say(question.prompt));
    expect(prompts).toEqual(
      range(Number(count)).map(() => expect.stringContaining("same cycle type")),
    );
  });

  it("are right in the fifth", () => {
    const text = plan("three-at-a-time");
    const strays = (tiles: number[]) =>
      tiles.filter((tile, at) => tile !== (at + 1) % tiles.length).length;
    const tray = search([1, 2, 3, 4, 5, 0], (tiles) => {
      const blank = tiles.indexOf(0);
      const near = [
        (blank + 3) % 6,
        ...[blank - 1, blank + 1].filter((at) => Math.floor(at / 3) === Math.floor(blank / 3)),
      ];
      return near.map((at) => tiles.with(blank, tiles[at]).with(at, 0));
    });
    const trips = [...tray.values()].flatMap(({ thing }) => (thing[5] === 0 ? strays(thing) : []));
    const trios = rows(4).map((row) => row.slice(1));
    const byThrees = search([1, 2, 3, 4], (row) => trios.map((trio) => turned(row, trio)));
    const endings = [...byThrees.values()]
      .map(({ thing }) => strays([...thing, 0]))
      .filter((count) => count < 3);

    const after = (moves: string) => play(orderedBoard({ rows: 4, cols: 4 }), moves);
    const setUp = /moves: (\w+)/.exec(text)![1];
    const undoing = [...setUp]
      .reverse()
      .map((move) => "durl"["udlr".indexOf(move)])
      .join("");
    expect(numbers("three-at-a-time")).toEqual([
      Math.min(...trips.filter(Boolean)),
      strays([...after(`${setUp}uldr${undoing}`).tiles]),
      ...endings,
      tray.size,
      byThrees.get("2,1,4,3")!.depth,
    ]);
    expect(text).toContain(`has ${rows(6).length} boards`);
    expect(text).toContain(`wrong: ${trips.length} |`);
    expect(text).toContain(`it is $(${analyse(after("uldr")).cycles[0].join("\\;")})$`);
    const undoes = (moves: string) => strays([...after(`uul${moves}`).tiles]) === 0;
    expect([undoes(/^right: `(\w+)`/m.exec(text)![1]), undoes("ddr")]).toEqual([true, false]);
    const line = analyse({ rows: 1, cols: 4, tiles: [0, 3, 1, 2] });
    expect(text).toContain(
      `${line.switches} switches, and the blank is ${line.blankDistance} steps`,
    );
  });
});
