import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { serve } from "../../../../src/cli/serve.ts";
import { violations } from "../../../support/accessibility.ts";
import { press, see } from "../../../support/browser.ts";
import { HOST, LESSON } from "../../../support/classroom.ts";
import { CODE, csvOf, describeLive, follow, join, open, server, teach } from "./class.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

describeLive("a live class", () => {
  /** What a camera makes of a screen that is so many pixels wide in its picture. */
  async function scanned(screen: Page, width: number) {
    const picture = `data:image/png;base64,${(await screen.screenshot()).toString("base64")}`;
    const camera = await open("rooms.json");
    await camera.addScriptTag({ path: "node_modules/qr-scanner/qr-scanner.legacy.min.js" });
    const scanRegion = { downScaledWidth: width, downScaledHeight: (width * 9) / 16 };
    const given = JSON.stringify([picture, { scanRegion }]);
    return camera.evaluate(`QrScanner.scanImage(...${given}).then(({ data }) => data)`);
  }

  /** Sorts 3 6 5 1 2 4, after some pairs of switches that come to nothing. */
  async function sort(page: Page, wasted: number) {
    const switches = [...Array(2 * wasted).fill([1, 2]), [3, 1], [6, 2], [5, 3], [5, 4], [6, 5]];
    for (const tile of switches.flat()) {
      await page.locator(`[data-tile="${tile}"]`).first().click({ force: true });
    }
  }

  it("is taught from joining to the marks, with no name on the projector", async () => {
    const teacher = await teach();
    const deck = await follow(teacher, "Open the projector");
    expect(teacher.url()).not.toContain(server.key);
    const [ada, ben] = [await join("Ada"), await join(HOSTILE)];
    await see(deck, "2 pupils have joined.");
    expect(await scanned(deck, 320)).toBe(server.site + CODE);
    const click = () => deck.keyboard.press("PageDown");
    await click();

    await sort(ada, 0);
    await sort(ben, 1);
    await deck.getByRole("img", { name: "The class’s results. 5: 1 and 7: 1." }).waitFor();
    await click();
    await see(deck, "2 odd and 0 even.");

    await press(deck, "Hold");
    await click();
    for (const [page, name] of [
      [ada, "all odd"],
      [ben, "all even"],
    ] as const) {
      await page.getByRole("radio", { name }).check();
      await press(page, "Vote");
      await see(page, "Your vote is in.");
      expect(await page.getByText(/right|wrong|Not yet|Count again|solution/i).count()).toBe(0);
    }
    expect(await ada.getByRole("button", { name: /Continue|Hand in/ }).count()).toBe(0);
    await see(deck, "2 of 2 have answered.");
    await click();
    await expect
      .poll(() => deck.locator(".live-vote dd").allTextContents())
      .toEqual(["1", "1", "0"]);
    expect(await deck.locator("[data-right]").count()).toBe(0);
    await click();
    await see(ada, "Right.");
    await see(ben, "Count again.");
    await ben.getByRole("radio", { name: "Nothing" }).check();
    await press(ben, "Check");
    await see(teacher, `${HOSTILE} keeps getting question 1 wrong.`);
    await see(deck, "1 of 2 were right first time.");
    const parts = [
      violations(teacher, teacher.locator(".live")),
      violations(deck),
      violations(ada),
    ];
    expect((await Promise.all(parts)).flat()).toEqual([]);

    await press(teacher, "Next step");
    await ada.getByLabel("Your answer").fill("4");
    await press(teacher, "Next step");
    await press(ada, "Tip out");
    const isSolvable = await ada
      .locator("oddswap-puzzle")
      .evaluate((own: any) => own.result.solvable);
    await deck
      .getByRole("img", { name: `${isSolvable ? "Can" : "Cannot"} be solved: 1` })
      .waitFor();

    await press(teacher, "Next step");
    await ada.getByLabel("Your answer").fill("Six is even.");
    await teacher.getByText("Written answers to question 3").click();
    await teacher.getByLabel("Six is even.").check();
    await ada.getByLabel("Your answer").fill("Something rude");
    await teacher.getByLabel("Something rude").waitFor();
    await expect.poll(() => deck.locator("blockquote").allTextContents()).toEqual(["Six is even."]);
    expect(await deck.getByText(/Ada|onerror/).count()).toBe(0);

    await teacher.getByLabel("Pause every screen").check();
    await ada.getByLabel("Your answer").waitFor({ state: "hidden" });
    await teacher.getByLabel("Pause every screen").uncheck();
    await press(teacher, "Send everybody their marks…");
    await press(teacher, "Send the slips");
    await ada.getByRole("dialog").getByText("1/2").waitFor();

    await expect
      .poll(() => teacher.locator(".live-steps dt").allTextContents())
      .toEqual(["Step 5"]);
    await press(teacher, "End the class…");
    await press(teacher, "End it");
    await see(ben, "The class has ended. Your teacher has your work.");
    await see(teacher, "The average score is 50%.");
    expect(await csvOf(teacher)).toMatch(/^Ada,2,2,/m);
    await teacher.reload();
    await see(teacher, "No class is open with that code.");

    // The command gives the next class the same code, and Ben's tablet must not wander into it.
    server.open(CODE, LESSON);
    await ben.reload();
    await see(ben, "There is nothing to hand in.");
    await press(ben, "Previous step");
    await see(ben, "Step 4 of 5");
    await see(ben, "The class has ended. Your teacher has your work.");
    await press(ben, "Join again");
    await see(ben, "Your teacher sees your work.");
  });

  it("takes a correction, and the clicks that were made, when the server is back", async () => {
    const teacher = await teach();
    const [deck, ada] = [await follow(teacher, "Open the projector"), await join("Ada")];
    await see(deck, "1 pupil has joined.");
    await deck.keyboard.press("PageDown");
    await press(deck, "Hold");
    // Every page has its scripts, and knows of the hold, before the server goes.
    await see(ada, "Same row again");
    await see(teacher, "1 pupil has worked on this.");
    await teacher.getByRole("checkbox", { name: "Hold the class", checked: true }).waitFor();
    await server.stop();
    await see(deck, "Not connected");
    await deck.getByLabel("Step", { exact: true }).selectOption("3");
    await server.start();
    server.open(CODE, LESSON.replace("Tip the tiles out.", "Tip them all out."));
    await see(ada, "Step 3 of 5");
    await see(teacher, "Step 3 of 5");
    await press(teacher, "Next step");
    await see(ada, "Tip them all out.");
    await see(deck, "Tip them all out.");
  });

  it("marks a homework that has no key on the pupil's device", async () => {
    const teacher = await teach(
      "---\nmode: homework\n---\n```ask\nquestion: Two twos?\nnumber: 4\n```",
    );
    const ada = await join("Ada");
    await ada.getByLabel("Your answer").fill("4");
    await see(teacher, "The average score is 100%.");
    await press(ada, "Hand in");
    await see(ada, "Handed in. Your teacher has your work.");
    expect(await ada.getByText(/Your mark|Right/).count()).toBe(0);
  });

  it("starts from a ready-made lesson, but only with the key", async () => {
    const plan = await open("lessons/odd-and-even/");
    await plan.getByRole("link", { name: "Teach it live" }).click();
    const field = plan.getByLabel("A live class needs the teacher’s key.");
    await field.fill("0".repeat(32));
    await see(plan, "That is not this server’s key.");
    await field.fill(`Teacher: ${server.site}report/#?key=${server.key}`);
    const code = await plan.locator(".live-address b").textContent();
    await see(await join("Ada", await open(code!)), "Can it be solved?");
  });

  it("sends the transport only to a page that is in a room", async () => {
    const hasTransport = (page: Page) =>
      page.evaluate(() =>
        Object.values(oddswapChunks!).some(({ run }) => /\bEIO\b/.test(String(run))),
      );
    const page = await open("report/");
    await see(page, "Choose files");
    expect(await hasTransport(page)).toBe(false);
    await page.goto(`${server.site}report/#?key=${server.key}`);
    await see(page, "This browser now has the teacher’s key.");
    expect(await hasTransport(page)).toBe(true);
  });

  it("starts from the composer, and a static site says how instead", async () => {
    const { server: host, address } = await serve("dist", "127.0.0.1", 0);
    for (const site of [server.site, address.replace("127.0.0.1", HOST)]) {
      const page = await open(`compose/#?${new URLSearchParams({ source: LESSON })}`, site);
      await press(page, "Give it out");
      const [link, line] = [
        page.getByRole("link", { name: "Teach it live" }),
        page.getByText("oddswap live FILE"),
      ];
      const [shown, missing] = site === server.site ? [link, line] : [line, link];
      await shown.waitFor();
      expect(await missing.count()).toBe(0);
    }
    host.close();
  });
});
