import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { HAND_IN_LIMIT } from "#classroom/report/intake/codes.ts";
import { gather } from "#classroom/report/intake/gather.ts";
import { describeBroken } from "#classroom/report/notices.ts";
import { packSource } from "#lessons/source.ts";
import { say } from "#words/message.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { classCodes, LESSON } from "./class.ts";
import { pdfFile, wordFile, workbook, wrap, zip } from "./documents.ts";

const codes = await classCodes();
const text = codes.join("\n");
const read = (files: Record<string, string | Uint8Array>) =>
  gather(Object.entries(files).map(([name, own]) => ({ name, bytes: Buffer.from(own) })));
const told = ({ broken, notices }) =>
  [...broken.map(describeBroken), ...notices].map(({ words }) => say(words));
const utf16 = (own: string) => Buffer.from(`\ufeff${own}`, "utf16le");
/** Each greeting is one longer, so that a line ends at every place in the prefix. */
const emails = (end: string) =>
  codes.map((code, n) => wrap(`${"x".repeat(60 + n)} ${code} Bye`, 75, end)).join("\n\n");

async function expectAll(file) {
  const { entries, ...rest } = await read({ file });
  expect(rest).toEqual({ broken: [], lessons: [], quoted: [], saved: [], notices: [] });
  expect(entries.map(({ code }) => code)).toEqual(codes);
}

describe("gathering", () => {
  it.each(
    Object.entries({
      "UTF-16": utf16(text),
      "UTF-16, high byte first": utf16(text).swap16(),
      "a form’s export": `Time,Code,Class\r\n${codes.map((own) => `1/2/26,"${own}",9B\r\n`).join("")}`,
      "an export that is not Unicode": Buffer.from(`Zoë;${codes.join("\r\nZoë;")}`, "latin1"),
      "wrapped and quoted emails": emails("\r\n> > "),
      "emails as they are shown": `From: Ada\nSubject: Homework\n${text}`,
      "quoted-printable text": emails("=\r\n"),
      "a web page": codes.map((own) => `<p>Mine&nbsp;${wrap(own, 40, "<wbr>")}</p>`).join(""),
      links: codes.map((own) => `https://example.org/report/index.html#?add=${own}`).join(" "),
      "links in a web page": `<div>${codes.map((own) => `<a href="#?add=${own}">Mine</a>`)}</div>`,
      "a zip": zip({ "__MACOSX/._a": "x", "a/": "", ...codes }),
      "a zip in a zip": zip({ "inner.zip": zip({ ...codes }) }),
      "a Word file": wordFile(codes),
      "a workbook": workbook(codes.map((own) => ["9B", wrap(own, 50, "_x000D_\n")])),
      "an OpenDocument file": zip({
        mimetype: "application/vnd.oasis.opendocument.text",
        "content.xml": codes
          .map((own) => `<text:p>${wrap(own, 5, "<text:span/>")}</text:p>`)
          .join(""),
      }),
      "a PDF": pdfFile(codes),
    }),
  )("finds every hand-in in %s", (_, file) => expectAll(file));

  it.each([
    LESSON,
    utf16(LESSON.replaceAll("\n", "\r\n")),
    `compose/#?source=${packSource(LESSON)}`,
    `<!doctype html><oddswap-lesson source="${packSource(LESSON)}"></oddswap-lesson>`,
  ])("finds the lesson beside them (%#)", async (lesson) =>
    expect(await read({ lesson, text })).toMatchObject({ lessons: [LESSON], notices: [] }),
  );

  it("tells a lesson quoted in a reply from one in the report’s own file", async () => {
    const link = packSource(LESSON);
    const quoted = { lessons: [], quoted: [LESSON] };
    expect(await read({ reply: `${text}\n> Do ?source=${link}` })).toMatchObject(quoted);
    expect(await read({ reply: `MIME-Version: 1.0\n\nHow?\n> ${link}` })).toMatchObject(quoted);
    expect(await read({ saved: `${link}\r\n${text}` })).toMatchObject({
      saved: [LESSON],
      quoted: [],
    });
  });

  it("names what is wrong, and keeps the rest", async () => {
    const haul = await read({
      "form.csv": `Code\n${codes[0]}\n"${codes[1]!.slice(0, -20)}"\n${codes[2]}\n${codes[0]}`,
      "form.xlsx": workbook([["Code"], [wrap(codes[3]!, 50, "\n")], [codes[4]!.slice(0, -20)]]),
      "work.zip": zip({
        "Jo/photo.jpg": "x",
        "Kim/note.txt": "Sorry!",
        "scan.pdf": pdfFile(["Hi"]),
      }),
      "torn.zip": zip({ text }).subarray(0, 200),
      "torn.pdf": "%PDF-1.4",
      "link.txt": packSource(LESSON).slice(0, -9),
    });
    expect(haul.entries.map(({ handIn }) => handIn.name)).toEqual(["Ada", "Chloë", "Dmytro"]);
    expect(told(haul)).toEqual([
      "The code from Bilal is cut off (form.csv, line 3). Ask for it again.",
      "The code from Eszter is cut off (form.xlsx, line 3). Ask for it again.",
      "torn.zip cannot be opened. It is damaged, or locked with a password.",
      "torn.pdf cannot be opened. It is damaged, or locked with a password.",
      expect.stringMatching(/link\.txt.*cut short/),
      "A duplicate was left out: Ada.",
      "There is no hand-in, and no lesson with questions, in Jo/photo.jpg, Kim/note.txt and scan.pdf.",
    ]);
  });

  it("refuses too many, or a zip that holds too much", async () => {
    const many = `${codes[0]}\n`.repeat(HAND_IN_LIMIT + 1);
    await expect(read({ many })).rejects.toThrow("more than 5,000 hand-ins");
    const sized = (size: number) => {
      const bytes = Buffer.from(zipSync({ big: new Uint8Array(60_000) }));
      bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
      return read({ bytes });
    };
    await expect(sized(60e6)).rejects.toThrow("more than 50 MB");
    expect(told(await sized(10))).toEqual([expect.stringContaining("big cannot be opened")]);
  });
});

const scratch = scratchFolder();
const python = spawnSync("python3", [join(import.meta.dirname, "parcels.py"), scratch], {
  input: text,
});

describe.skipIf(python.error)("what Python’s mailbox, email and zipfile write", () => {
  const made = (name: string) => readFileSync(join(scratch, name));

  it.each([
    "base64.mbox",
    "quoted-printable.mbox",
    "headers.eml",
    "both.eml",
    "forwarded.eml",
    "namesakes.zip",
  ])("gives every hand-in: %s", (name) => expectAll(made(name)));

  it("names each message and attachment that has none", async () => {
    expect(told(await read({ "9B.mbox": made("mixed.mbox") }))).toEqual([
      "This message has no hand-in: 9B.mbox › 2 › Pupil 2: Домашнє завдання.",
      "There is no hand-in, and no lesson with questions, in 9B.mbox › 3 › Pupil 3: Домашнє завдання › work.jpg.",
    ]);
  });
});
