import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { sheetsOf } from "#classroom/report/intake/documents.ts";
import { pupilSource } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { setLesson } from "#lessons/set-lesson.ts";
import { writeCsv } from "#words/write-csv.ts";
import { classCodes, handInOf, LESSON, PUPILS } from "../classroom/report/class.ts";
import { pdfFile, wordFile, workbook, zip } from "../classroom/report/documents.ts";
import { answering, ask, lessonOf } from "../classroom/report/teacher.ts";
import term from "../fixtures/teacher-storage-1.json";
import { scratchFolder } from "../support/scratch.ts";

// A copy of the command, far from any node_modules, as it is when installed.
const scratch = scratchFolder();
for (const path of ["lib", "package.json", "dist/index.html"]) {
  cpSync(path, join(scratch, path), { recursive: true });
}

const codes = await classCodes();
const set = setLesson({ kind: "cycles", count: "2" });
const [red, blue] = ["red", "blue"].map((colour, key) =>
  lessonOf("Cards", `Take the ${colour} ones.`, ask("How many are odd?", `number: ${key}`)),
);
mkdirSync(join(scratch, "class"));
for (const [name, text] of Object.entries({
  "lesson.md": LESSON,
  "class/most.txt": codes.slice(1).join("\n"),
  "class/torn.txt": codes[0]!.slice(0, -9),
  "edited.md": LESSON.replace("an hour prove", "a day prove"),
  "ahead.txt": await handInOf(PUPILS[1]!, asCorrection(LESSON, LESSON)),
  "pupils.txt": pupilSource(LESSON),
  "list.csv": "Surname,First name\n,Bilal\nAway,Al\n",
  "parcel.zip": zip({
    "a.docx": wordFile([codes[1]!]),
    "b.pdf": pdfFile([codes[2]!]),
    "c.xlsx": workbook([[codes[3]!]]),
  }),
  "mail.eml": `Content-Transfer-Encoding: base64\n\n${btoa(codes[4]!)}`,
  "red.md": red!,
  "blue.md": blue!,
  "weeks.txt": `${await answering(red!, "Ann", ["0"])}\n${await answering(blue!, "Ben", ["1"])}`,
  "saved.txt": term.file,
  "set.txt": await handInOf(PUPILS[1]!, set, 1, set),
})) {
  writeFileSync(join(scratch, name), text);
}

const report = (...files: string[]) =>
  spawnSync(process.execPath, ["lib/oddswap.js", "report", ...files], {
    cwd: scratch,
    encoding: "utf8",
  });

it("prints the CSV alone, and its notices apart", () => {
  const { status, stdout, stderr } = report("lesson.md", "class", "set.txt");
  const lines = stdout.split("\r\n");
  expect([status, lines.length, lines.at(-1)]).toEqual([0, 31, ""]);
  expect(lines).toContain('Bilal,5,7,1,1,1,0,0,1,1,"The blank, I think",5');
  expect(stderr).toMatch(
    /^The code from Ada is cut off.*torn\.txt.*\n.*held and not marked: Bilal\.\n$/,
  );
});

it("needs no lesson for a plain set", () => {
  expect(report("set.txt").stdout).toBe(
    "name,score,out_of,q1,q2,with_retries\r\nBilal,2,2,1,1,2\r\n",
  );
});

it("holds a hand-in for a correction that it was not given, unless told", () => {
  const held = report("lesson.md", "ahead.txt");
  expect([held.stdout, held.stderr]).toEqual([
    "",
    expect.stringMatching(/later correction.*Bilal/),
  ]);
  expect(report("lesson.md", "ahead.txt", "--same").stdout).toContain("\r\nBilal,5,7,");
});

const namesIn = (csv: string) =>
  csv
    .split("\r\n")
    .slice(1, -1)
    .map((line) => line.split(",")[0]);

it("reads every kind of file with no other package", () => {
  const { stdout, stderr } = report("lesson.md", "parcel.zip", "mail.eml");
  expect([namesIn(stdout), stderr]).toEqual([["Bilal", "Chloë", "Dmytro", "Eszter"], ""]);
});

it("reads a PDF where there are no iterator helpers, as in Node 20", () => {
  const without =
    "data:text/javascript,for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name]; delete globalThis.Iterator";
  const args = ["--import", without, "lib/oddswap.js", "report", "lesson.md", "parcel.zip"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: scratch, encoding: "utf8" });
  expect(namesIn(stdout)).toContain("Chloë");
});

it("needs no lesson for the file that version 1 saved", () => {
  expect(report("saved.txt")).toMatchObject({
    stdout: expect.stringContaining("\r\nAda,3,3,"),
    stderr: expect.stringMatching(/held and not marked: Dmytro/),
  });
});

it("holds the hand-ins of an edited lesson, until it is told that they are the same", () => {
  expect(report("edited.md", "mail.eml")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/held and not marked: Eszter[^]*--same/),
  });
  expect(report("edited.md", "mail.eml", "--same").stdout).toBe(
    report("lesson.md", "mail.eml").stdout,
  );
});

it("has a row for everybody on a class list, and writes the same table as a workbook", async () => {
  const args = ["lesson.md", "parcel.zip", "--class", "list.csv", "--xlsx", "marks.xlsx"];
  const { stdout, stderr } = report(...args);
  expect(stdout).toContain("\r\nAl Away,,,,,,,,,,,\r\nBilal,5,7,");
  expect(stderr).toBe("Not on the class list: Chloë and Dmytro.\n");
  const [rows] = await sheetsOf(readFileSync(join(scratch, "marks.xlsx")));
  expect(writeCsv(rows!)).toBe(stdout);
  expect([report(...args).stderr, report(...args, "--force").status]).toEqual([
    expect.stringContaining("--force"),
    0,
  ]);
});

it.each([
  [["pupils.txt", "mail.eml"], "has no key"],
  [[], "report needs files"],
  [["class/most.txt"], "Give the lesson first"],
  [["lesson.md", "gone.txt"], "There is no file gone.txt"],
  [["lesson.md", "set.txt"], "There is no hand-in for this lesson"],
])("says what is missing from %j", (files, message) => {
  expect(report(...files)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("marks a week that differs in words and key alone by its own file", () => {
  const { stdout, stderr } = report("blue.md", "red.md", "weeks.txt");
  expect(stdout.trim().split("\r\n").slice(1)).toEqual(["Ben,1,1,1,1"]);
  expect(stderr).toMatch(/held and not marked: Ann\./);
  expect(report("blue.md", "weeks.txt").stderr).toMatch(/in other words.*: Ann\./);
});
