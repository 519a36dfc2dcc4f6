import { describe, expect, it } from "vitest";
import { asideIn } from "#lessons/doubts.ts";
import { readLesson } from "#lessons/lesson.ts";
import { readOutline, writeOutline } from "#lessons/outline.ts";
import { pupilText } from "#lessons/pupils-copy.ts";
import { planOf, replan } from "../../components/tools/composer/plan.ts";
import { readDocument, writeDocument } from "../../components/tools/composer/prose/markdown.ts";
import { shown } from "./shown.ts";

const ticks = (text: string) => text.replaceAll("§", "```");
const doubtsOf = (text: string) =>
  readLesson(text).doubts.map(({ line, code }) => `${line} ${code}`);

describe("words that may be for the teacher alone", () => {
  it.each([
    ["§notes\nQuiet.\n§\n\nnine\n\n§\nQuiet.\n§", "1 unclear-notes"],
    ["Go.\n§notes\nQuiet.\n§\n---\nnine\n§\nQuiet.\n§", "2 unclear-notes"],
    ["Count.\n\nNote:\nnine", "3 speaker-notes"],
    ["Count.\r\n  notes: \r\n- nine\r\n§puzzle\r\n§", "2 speaker-notes"],
    ["Count.\n\n^ It is nine.", "3 speaker-notes"],
    ["One\n---\n<!-- .slide: data-state -->\nNote: nine", "4 speaker-notes"],
    ["It`s odd.\n\nNote:\n`nine`", "3 speaker-notes"],
    ["Count.\n???\nnine", "2 speaker-notes"],
    ["Count.\n\nNote: it is nine.", "3 speaker-notes"],
    ["# Count\n\nNote: it is nine.\n\n§ask\nquestion: How many?\n§", "3 speaker-notes"],
    ["One\n---\n§puzzle\n§\nNOTES: nine\n§notes\n§\nAnd on.", "5 speaker-notes"],
    ["Count.\n<details open>\n<summary>Answer</summary>\nnine\n</details>", "2 folded"],
    ["§ask\nquestion: How many?\nhint: <details>nine</details>\n§", "3 folded"],
    ...[
      "It is ||nine||.",
      "It is >!nine!<.",
      ">! nine",
      "[spoiler]nine[/spoiler]",
      ":::spoiler\nnine\n:::",
      "::: details Answer\nnine\n:::",
      '::: {.callout-tip collapse="true"}\nnine\n:::',
      "{% details %}nine{% enddetails %}",
      '??? success "Answer"\n    nine',
      "> [!tip]- Answer\n> nine",
    ].map((text) => [text, "1 folded"]),
  ])("still show, and stop the lesson being given out: %j", (typed, doubt) => {
    const text = ticks(typed);
    const { steps, faults } = readLesson(text);
    expect([faults, doubtsOf(text)]).toEqual([[], [doubt]]);
    expect(JSON.stringify(steps)).toContain("nine");
    expect(() => pupilText(text)).toThrow(`Line ${parseInt(doubt)}: `);
    // The composer rewrites a text with each edit, which could settle the matter unasked.
    expect(() => replan(planOf(text), {})).toThrow(`Line ${parseInt(doubt)}: `);
    expect(() => pupilText(writeOutline(readOutline(text)))).toThrow(/^Line/);
  });

  it.each([
    "One\n---\nSlide one.\n\n> Note: the gap is not a tile.",
    "# Slide\n\n**Note:** the gap is not a tile.\n\n**???**\n\nNote that: it is odd???",
    "# Code\n§text\nNote:\n<details>\n§\n`<details>` and $||x||$, \\(||y||\\), a || b || c",
    "| a | b | c |\n|---|---|---|\n| 1 ||2||",
    "§`notes\nNote:\n<details>\n§`\n\nType this:\n\n§\nOrder(g);\n§",
    "---\ntitle: A\nnotes:\n---\nGo.",
  ])("are not found in %j", (text) => {
    expect(doubtsOf(pupilText(ticks(text)))).toEqual([]);
  });

  it("are told how to be mended", () => {
    expect(() => pupilText("Count.\n\nNote:\nnine")).toThrow("write **Note:**, in bold");
    expect(() => pupilText(ticks("§`notes\na\n§`\n\nb\n\n§`\nc\n§`"))).toThrow("with `````notes");
  });

  it.each([
    "Note: it is nine",
    "NOTES:\n- nine",
    "???\nnine",
    "^ nine",
    "Note:\n§math\n9\n§\nnine",
  ])("go to pupils or to the notes at one word from the teacher: %j", (words) => {
    const text = ticks(`Count.\n\n${words}\n\n§ask\nquestion: How many?\nnumber: 3\n§`);
    const { forPupils, forTeacher } = asideIn(text)!;
    const proseOf = (own: string) => shown(readOutline(own).steps[0][0].body);
    expect(proseOf(pupilText(forPupils()))).toBe(proseOf(text));
    expect(pupilText(forTeacher())).toMatch(/Count\.\n\n```ask/);
    expect(forTeacher()).toContain("nine");
    expect(readLesson(forPupils()).id).toBe(readLesson(text).id);
  });

  it("are settled one at a time, or all for the teacher, and never beside unclear notes", () => {
    const aside = asideIn("One\nNote: eight\n---\nTwo\nNote: nine")!;
    expect(asideIn(aside.forTeacher())).toMatchObject({ words: "Note: nine", count: 1 });
    expect(asideIn(aside.forPupils())).toMatchObject({ words: "Note: nine", count: 1 });
    expect(pupilText(aside.forTeacher(true))).not.toMatch(/eight|nine/);
    expect(asideIn(ticks("Note: a\n§notes\nb\n§\n\nc\n\n§\nd\n§"))).toBeUndefined();
  });

  it("do not keep a copy that pupils hold from being known", () => {
    expect(pupilText("Note: nine", { isAlreadyOut: true })).toContain("Note: nine");
  });

  it("are never made by an editor", () => {
    const typed = ["Note: mind the gap.", "???", "^ up", "a ||b|| <details>"];
    const written = writeDocument(readDocument(`# Go\n\n${typed.join("\n\n")}`)!);
    expect(shown(written)).toBe(`root(heading(Go)paragraph(${typed.join(")paragraph(")}))`);
    const parts = [
      { name: "notes", body: "Quiet." },
      { name: "", body: ticks("§\nOrder(g);\n§\n\n") + written },
    ];
    expect(pupilText(writeOutline({ header: "", steps: [parts] }))).toContain("Order(g)");
  });
});
