import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { decodeLesson, fileNameOf } from "#lessons/file.ts";
import { pupilText } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { scratchFolder } from "../support/scratch.ts";

const cwd = scratchFolder();

const LESSON =
  "---\ntitle: Café <b>\n---\n\nSlide.\n\n```puzzle\nsize: 3x3\n```\n\n```notes\nHush.\n```\n";
const HOMEWORK = "---\nmode: homework\n---\n\n```ask\nquestion: One?\nnumber: 1\n```\n";
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
function file(name: string, contents: string | Buffer) {
  writeFileSync(join(cwd, name), contents);
  return name;
}
function lesson(...args: string[]) {
  return new Promise<{ code: unknown; out: string }>((done) =>
    execFile(
      process.execPath,
      [resolve("lib/oddswap.js"), "lesson", ...args],
      { cwd },
      (error, out, err) => done({ code: error?.code ?? 0, out: out + err }),
    ),
  );
}

describe("oddswap lesson", () => {
  it("writes one page with no notes and only what is used, and writes over its own", async () => {
    expect(await lesson(file("a.md", LESSON), "--html", "out/a.html")).toMatchObject({ code: 0 });
    const page = read("out/a.html");
    expect(page).toContain("<title>Café &lt;b&gt;");
    expect(decodeLesson(Buffer.from(page))).toBe(pupilText(LESSON));
    expect(pupilText(LESSON)).toMatch(/Slide\.\n\n```puzzle\nsize: 3x3\n```\n$/);
    expect(page).not.toContain("Pulled apart");
    const more = file("b.md", `${LESSON}\n\`\`\`bognar\n\`\`\``);
    expect(await lesson(more, "--html", "out/a.html")).toMatchObject({ code: 0 });
    expect(read("out/a.html")).toContain("Pulled apart");
  });

  it("says what a package will mark again, when it may be a correction", async () => {
    const tells = async (text: string, out: string) =>
      (await lesson(file("key.md", text), "--scorm", out)).out.includes("no grade changes until");
    const mended = HOMEWORK.replace("number: 1", "number: 2");
    expect(await tells(HOMEWORK, "key.zip")).toBe(false);
    expect(await tells(mended, "key.zip")).toBe(true);
    expect(await tells(asCorrection(mended, HOMEWORK), "other.zip")).toBe(true);
  });

  it("opens in the language of the lesson's header", async () => {
    await lesson(file("uk.md", "---\nlang: uk\n---\nПривіт"), "--html", "uk.html");
    expect(read("uk.html")).toContain('<html lang="uk">');
  });

  it("names every fault by its line, and writes nothing", async () => {
    const text =
      "```puzle\n```\n```parity\nboard: 1 1 / 2 0\n```\n```exercise\nkind: sign\nproblem: (1 2\n```";
    const { code, out } = await lesson(file("bad.md", text), "--html", "bad.html");
    expect(code).toBe(1);
    expect(out.match(/^Line \d+/gm)).toEqual(["Line 1", "Line 4", "Line 8"]);
    expect(existsSync(join(cwd, "bad.html"))).toBe(false);
  });

  it.each([
    [["none.md", "--html", "x.html"], "There is no file"],
    [[file("c.md", LESSON)], "--html OUT"],
    [["c.md", "--html", "./c.md", "--force"], "the lesson itself"],
    [["c.md", "--html", file("mine.html", "Mine")], "--force"],
    [[file("keyless.md", pupilText(HOMEWORK)), "--scorm", "x.zip"], "needs the teacher’s copy"],
    [[file("empty.md", ""), "--html", "x.html"], "nothing in it"],
    [[file("c.docx", "PK\x03\x04\0"), "--html", "x.html"], "not a lesson"],
    [[file("long.md", "a\n---\n".repeat(201)), "--html", "x.html"], "200 steps"],
  ])("refuses %j", async (args, words) => {
    expect(await lesson(...args)).toEqual({ code: 1, out: expect.stringContaining(words) });
    expect([read("c.md"), read("mine.html")]).toEqual([LESSON, "Mine"]);
  });
});

describe("a lesson's file", () => {
  it("reads the same however Windows saved it", () => {
    const text = LESSON.replaceAll("\n", "\r\n");
    const wide = Buffer.from(`\ufeff${text}`, "utf16le");
    const files = [Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()];
    expect(files.map(decodeLesson)).toEqual(Array(3).fill(LESSON));
    expect(() => decodeLesson(Buffer.from(text, "latin1"))).toThrow("UTF-8");
  });

  it("is named for its title", () => {
    const names = ["Чи можна? ../8", "?"].map((title) => fileNameOf(title, ".md"));
    expect(names).toEqual(["чи-можна-8.md", "lesson.md"]);
  });
});
