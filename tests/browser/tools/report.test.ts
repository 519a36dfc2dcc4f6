import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { packSource } from "#lessons/source.ts";
import { classCodes, handInOf, LESSON, PUPILS } from "../../classroom/report/class.ts";
import { pdfFile, wordFile, workbook, zip } from "../../classroom/report/documents.ts";
import { fenced } from "../../lessons/samples.ts";
import { violations } from "../../support/accessibility.ts";
import {
  describeInBrowser,
  newPage,
  openWidget,
  PHONE,
  press,
  savedBy,
  see,
  siteAddress,
  textSavedBy,
} from "../../support/browser.ts";
import { scratchFolder } from "../../support/scratch.ts";

const scratch = scratchFolder();

const codes = await classCodes();
const address = (query = "") => `${siteAddress()}report/index.html${query}`;

describeInBrowser("the report", () => {
  it("goes from a pupil’s hand-in to the CSV, the projector and a follow-up", async () => {
    const { page } = await openWidget("lesson", { source: packSource(LESSON) });
    await page.getByLabel("Your name").fill("Nia");
    await page.keyboard.press("Enter");
    await page.getByLabel("Answer, in cycles").fill("(1 2 4 3)");
    await page.getByRole("radio", { name: "No" }).last().check();
    await press(page, "Hand in");
    const torn = await handInOf({ ...PUPILS[0]!, name: "Omar" });
    const files = [await savedBy(page, "Save a file"), join(scratch, "class.csv")];
    writeFileSync(
      files[1]!,
      `\ufeffCode\r\n${codes.join("\r\n")}\r\n${torn.slice(0, 99)},`,
      "utf16le",
    );

    await page.goto(address(`#?source=${packSource(LESSON)}`));
    await see(page, "Nobody has handed this in yet.");
    await page.setInputFiles("[type=file]", files);
    await see(page, "31 pupils have handed in.");
    await see(page, "is cut off (class.csv, line 32)");
    await page.getByRole("rowheader", { name: "<b>Bold</b>" }).waitFor();
    const csv = await textSavedBy(page, "CSV");
    expect(csv).toContain("\r\nNia,1,7,,,,,,0,1,,1\r\n");
    writeFileSync(join(scratch, "lesson.md"), LESSON);
    const command = ["lib/oddswap.js", "report", join(scratch, "lesson.md"), ...files];
    expect(execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" })).toBe(csv);
    expect(await violations(page)).toEqual([]);

    await press(page, "Nia, question 6: Wrong");
    expect(await page.getByRole("dialog").innerText()).toMatch(
      /\(1 2 4 3\)\s+Multiplied in the other order/,
    );
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Teach it again" }).first().click();
    await press(page, "Show it on the projector");
    await press(page, "Show what went wrong");
    const projected = await page.locator(".fills-screen").innerText();
    expect(projected).toContain("Read the cycle backwards");
    expect(projected).not.toMatch(/Ada|Nia|Bilal/);
    await press(page, "Leave projector");

    await page.goto((await page.getByRole("link", { name: "follow-up" }).getAttribute("href"))!);
    await see(page, "A mistake to avoid: “Read the cycle backwards”");
  });

  it("keeps two weeks with one title apart, and forgets a cut-off code once it is resent", async () => {
    const week = (question: string) =>
      fenced(
        `---\ntitle: Exit ticket\n---\n~~~ask\nquestion: ${question}\nright: No\nwrong: Yes\n~~~`,
      );
    const [first, second] = [week("Is a switch even?"), week("Is a 3-cycle odd?")];
    const page = await newPage();
    const add = async (text: string, reply: string) => {
      await page.getByLabel("Paste hand-ins").fill(text);
      await press(page, "Add");
      await see(page, reply);
    };
    await page.goto(address(`#?source=${packSource(first)}`));
    const code = await handInOf(PUPILS[0]!, first);
    await add(code.slice(0, -8), "The code from Ada is cut off");
    await page.goto(address(`#?add=${code}`));
    await see(page, "1 pupil has handed in.");
    expect(await page.getByText("Ask for it again").count()).toBe(0);
    await page.goto(address(`#?source=${packSource(second)}`));
    await see(page, "Nobody has handed this in yet.");
    await press(page, "New work");
    await see(page, "It is new work, with marks of its own.");
    expect(new Set(await page.getByLabel("Lesson").locator("option").allTextContents()).size).toBe(
      2,
    );

    await add(await handInOf(PUPILS[1]!, week("Is a 3 cycle odd?")), "held and not marked: Bilal.");
    await press(page, "Compare them");
    await see(page, "Bilal answered");
    await press(page, "They are the same");
    await see(page, "1 pupil has handed in.");
    await page.reload();
    await press(page, "Part them again");
    await see(page, "held and not marked: Bilal.");
  });

  it("reads mail, Word, workbooks and PDFs from a disk, and fetches no reader until one comes", async () => {
    const page = await newPage();
    let fetched = 0;
    page.on(
      "request",
      (request) => (fetched += statSync(new URL(request.url().split(/[?#]/)[0]!)).size),
    );
    await page.goto(`${pathToFileURL("dist/report/index.html")}#?source=${packSource(LESSON)}`);
    await see(page, "Nobody has handed this in yet.");
    const before = fetched;
    const files = {
      "a.docx": wordFile([codes[0]!]),
      "b.xlsx": workbook([[codes[1]!]]),
      "c.zip": zip({ "c.pdf": pdfFile([codes[2]!]) }),
      "d.eml": `Content-Transfer-Encoding: base64\n\n${btoa(codes[3]!)}`,
    };
    await page.setInputFiles(
      "[type=file]",
      Object.entries(files).map(([name, own]) => ({
        name,
        mimeType: "",
        buffer: Buffer.from(own),
      })),
    );
    await see(page, "4 pupils have handed in.");
    expect(fetched - before).toBeGreaterThan(1.5e6);
  });

  it("draws every row for the printer, though the screen has only a page of them", async () => {
    const more = PUPILS.map((pupil) => handInOf({ ...pupil, name: `${pupil.name} B` }));
    const page = await newPage();
    await page.goto(address(`#?source=${packSource(LESSON)}`));
    await page
      .getByLabel("Paste hand-ins")
      .fill([...codes, ...(await Promise.all(more))].join(" "));
    await press(page, "Add");
    await see(page, "60 pupils have handed in.");
    expect(await page.locator(".report-grid bdi").count()).toBe(50);
    await page.locator(".report").evaluate((report) => {
      const rows = () => report.querySelectorAll(".report-grid bdi").length;
      window.print = () => void ((window as any).sent = rows());
    });
    await press(page, "Print");
    await expect.poll(() => page.evaluate("window.sent")).toBe(60);
  });

  it("gathers scanned links in two tabs before it has the lesson, and passes them on", async () => {
    const page = await newPage(PHONE);
    await page.goto(address(`#?add=${codes[0]}`));
    await see(page, "Added the hand-in from Ada.");
    await page.goto(address(`#?add=${codes[1]}`));
    await see(page, "2 hand-ins are waiting.");
    expect(page.url()).toBe(address());
    const second = await page.context().newPage();
    await second.goto(address(`#?add=${codes[2]}`));
    await see(page, "3 hand-ins are waiting.");

    await page.getByText("Class lists, renaming and removing").click();
    await press(page, "Wipe the whole report");
    await see(second, "Drop the hand-ins here");
    await second.reload();
    await see(second, "Drop the hand-ins here");
    await press(page, "Undo");
    await see(page, "Undone: Wiped.");
    await page.reload();
    await see(page, "Ada, Bilal and Chloë");
    const file = await savedBy(page, "Back up");

    const laptop = await newPage();
    await laptop.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await laptop.goto(address());
    await laptop.setInputFiles("[type=file]", file);
    await see(laptop, "This browser cannot keep all of this.");
    await laptop.getByLabel("Paste hand-ins").fill(`${packSource(LESSON)} ${codes[1]}`);
    await press(laptop, "Add");
    await see(laptop, "A duplicate was left out: Bilal.");
    await see(laptop, "3 pupils have handed in.");

    await laptop.evaluate(([dropped, pasted]) => {
      const [dataTransfer, clipboardData] = [new DataTransfer(), new DataTransfer()];
      dataTransfer.items.add(new File([dropped!], "Dmytro.txt"));
      clipboardData.setData("text/plain", pasted!);
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, codes.slice(3));
    await see(laptop, "5 pupils have handed in.");
    await laptop.getByRole("button", { name: "Question 1", exact: true }).focus();
    for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Enter"])
      await laptop.keyboard.press(key);
    await press(laptop, "Remove this hand-in");
    await see(laptop, "Removed the hand-in from Bilal.");
    await press(laptop, "Question 8");
    await laptop.getByRole("dialog").getByText("Ada, Chloë, Dmytro and Eszter").waitFor();
  });
});
