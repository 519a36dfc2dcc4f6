import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { encode } from "uqr";
import { expect, it, onTestFinished } from "vitest";
import { findHandIns } from "#classroom/hand-in.ts";
import { packSource } from "#lessons/source.ts";
import { launchChromium } from "../../../scripts/chromium.ts";
import { handInOf, LESSON, PUPILS } from "../../classroom/report/class.ts";
import {
  button,
  describeInBrowser,
  drawn,
  openPage,
  see,
  siteAddress,
} from "../../support/browser.ts";

const linkIn = (page: Page) => page.getByLabel("The link for pupils").inputValue();

async function handIn(page: Page, name: string) {
  await button(page, "Hand in…").click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Hand in").click();
}

/** A film of each text's QR code in turn, a second each, in the plainest format that Chromium plays. */
function film(texts: string[]): Buffer {
  const [width, height, square] = [960, 720, 5];
  const frames = texts.map((text) => {
    const { data } = encode(text, { ecc: "L", border: 4 });
    const pixels = Buffer.alloc(width * height * 1.5, 128).map((grey, at) => {
      const isDark =
        data[Math.floor(at / width / square)]?.[Math.floor((at % width) / square) - 20];
      return at >= width * height ? grey : isDark ? 40 : 210;
    });
    return [Buffer.from("FRAME\n"), pixels];
  });
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F1:1 Ip C420\n`),
    ...frames.flat(),
  ]);
}

describeInBrowser("with no server", () => {
  it("a ready-made lesson goes out by a short address, and its marks come back", async () => {
    const page = await openPage("lessons/odd-and-even/");
    await button(page, "Link, QR code or file").click();
    const address = await linkIn(page);
    expect(address).toMatch(/\/go\/parity-\d+\/index\.html$/);
    await page.getByRole("radio", { name: "QR code" }).check();
    await page.getByRole("img", { name: /QR code that opens/ }).waitFor();
    expect(await page.getByText("may not scan").count()).toBe(0);

    await page.goto(`${address}?source=Something+else&step=2`);
    await button(page, "Continue").click();
    await page.getByRole("radio", { name: "No", exact: true }).check();
    await button(page, "Check").click();
    await handIn(page, "Ada");
    await see(page, "It is not sent for you.");
    expect(page.url()).toBe(`${address}?step=3`);
    const code = await page.getByLabel("Your code").inputValue();

    // The report knows the lesson from the hand-in alone.
    await page.goto(`${siteAddress()}report/#?add=${code}`);
    await see(page, "1 pupil has handed in. The average score is 8%.");
    await page.goto(`${siteAddress()}lessons/odd-and-even/`);
    await page.getByRole("link", { name: "Collect the marks" }).click();
    await see(page, "1 pupil has handed in. The average score is 8%.");

    await page.goto(`${siteAddress()}lessons/odd-and-even/`);
    await button(page, "Link, QR code or file").click();
    await page.getByText("Have hand-ins sent").click();
    await page.getByLabel("Send to").fill("maths@school.example");
    await page.keyboard.press("Enter");
    await expect.poll(() => linkIn(page)).toBe(`${address}?send-to=maths%40school.example`);
    await page.goto(await linkIn(page));
    await button(page, "Hand in…").click();
    const email = await page.getByRole("link", { name: "Send by email" }).getAttribute("href");
    expect(email).toBe(
      `mailto:maths@school.example?subject=Can%20it%20be%20solved%3F%3A%20Ada&body=${code}`,
    );

    await page.goto(`${siteAddress()}es/lessons/odd-and-even/`);
    await page.locator("oddswap-figure-give button").first().click();
    expect(await page.locator("dialog textarea").inputValue()).toBe(`${address}?lang=es`);
  });

  it("a hand-in goes where the teacher said, by one button", async () => {
    const text = "# Week 1\n\n```ask\nquestion: Why?\n```\n\n---\n\nThe end";
    const page = await openPage(`compose/#?source=${packSource(text)}`);
    await button(page, "Give it out").click();
    const before = await linkIn(page);
    await page.getByText("Have hand-ins sent").click();
    await page.getByLabel("Send to").fill("https://forms.example/f?who={name}");
    await page.keyboard.press("Enter");
    await see(page, "This link needs {code} in it");
    await page.getByLabel("Send to").fill("https://forms.example/f?who={name}&work={code}");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: /^A correction/ }).click();
    await expect.poll(() => linkIn(page)).not.toBe(before);

    await page.goto(await linkIn(page));
    await handIn(page, "<b>Zoë</b> & co");
    await see(page, "It goes to forms.example.");
    expect(await page.getByText("It is not sent for you").count()).toBe(0);
    const href = await page.getByRole("link", { name: "Send by form" }).getAttribute("href");
    const { who, work } = Object.fromEntries(new URL(href!).searchParams);
    expect([who, findHandIns(work!)]).toMatchObject([
      "<b>Zoë</b> & co",
      [{ handIn: { name: who } }],
    ]);
  });

  it("the report scans one code after another, where there is a camera", async () => {
    const pupils = [PUPILS[2]!, PUPILS[26]!];
    const [first, second] = await Promise.all(pupils.map((pupil) => handInOf(pupil)));
    const folder = mkdtempSync(join(tmpdir(), "oddswap-"));
    const path = join(folder, "class.y4m");
    writeFileSync(
      path,
      film([`${siteAddress()}report/index.html#?add=${first}`, "Hello", second!]),
    );
    const browser = await launchChromium([
      "--use-fake-ui-for-media-stream",
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${path}`,
      "--host-resolver-rules=MAP classroom.test 127.0.0.1",
      "--no-proxy-server",
    ]);
    onTestFinished(() => browser.close().then(() => rmSync(folder, { recursive: true })));
    const page = await browser.newPage();
    await page.goto(`${siteAddress()}report/#?source=${packSource(LESSON)}`);
    await button(page, "Scan QR codes").click();
    await see(page, "That QR code is not a hand-in.");
    await see(page, "Scanned (2)");
    const track = await page
      .locator("video")
      .evaluateHandle((own: any) => own.srcObject.getTracks()[0]);
    await button(page, "Close").click();
    await see(page, "2 pupils have handed in.");
    for (const { name } of pupils) await page.getByRole("rowheader", { name }).waitFor();
    await expect.poll(() => track.evaluate((own) => own.readyState)).toBe("ended");

    const hasButton = async (site: string) => {
      await page.goto(`${site}report/`);
      await see(page, "Choose files");
      await drawn(page);
      return (await button(page, "Scan QR codes").count()) > 0;
    };
    expect(await hasButton(siteAddress().replace("127.0.0.1", "classroom.test"))).toBe(false);
    await page.addInitScript("navigator.mediaDevices.enumerateDevices = async () => []");
    expect(await hasButton(siteAddress())).toBe(false);
  });
});
