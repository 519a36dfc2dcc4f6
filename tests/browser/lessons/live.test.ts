import type { Browser, Page } from "playwright-core";
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it,
  onTestFinished,
} from "vitest";
import { CHROMIUM } from "../../../scripts/chromium.ts";
import { serve } from "../../../src/cli/serve.ts";
import stored from "../../fixtures/live-1.json";
import { violations } from "../../support/accessibility.ts";
import { press, see, textSavedBy } from "../../support/browser.ts";
import { HOST, launchForClass, LESSON, startServer } from "../../support/classroom.ts";

const CODE = "BCDFGH";
const HOSTILE = "<img src=x onerror=alert(1)>";

describe.skipIf(!CHROMIUM)("a live class", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  let problems: string[];
  beforeAll(async () => void (browser = await launchForClass()));
  beforeEach(async () => void ([server, problems] = [await startServer(), []]));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.stop();
    expect(problems).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function open(route: string, site = server.site) {
    const context = await browser.newContext({ reducedMotion: "reduce" });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (failure) => problems.push(String(failure.error().stack)));
    context.on("dialog", () => problems.push("A name ran as a script."));
    const page = await context.newPage();
    await page.goto(site + route);
    return page;
  }

  async function follow(page: Page, link: string) {
    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: link }).click();
    return opened;
  }

  async function join(name: string, page?: Page) {
    page ??= await open(CODE);
    await page.getByLabel("Your name").fill(name);
    await press(page, "Join");
    return page;
  }

  function teach(text = LESSON) {
    server.open(CODE, text);
    return open(`report/#?room=${CODE}&key=${server.key}`);
  }

  const csvOf = (teacher: Page) => textSavedBy(teacher, "CSV");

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

  it("lets a pupil carry on from another device, today or next week, with their marks", async () => {
    const ask = (id: string, key: string) =>
      `\`\`\`ask\nid: ${id}\nquestion: ${id}?\n${key}\n\`\`\``;
    const text = [ask("one", "number: 1"), ask("why", "marks: 3")].join("\n\n");
    const teacher = await teach(text);
    async function hasOneRow(score: string) {
      await see(teacher, "1 pupil has worked on this.");
      await see(teacher, score);
    }
    async function carryOn(page: Page, name: string) {
      await see(teacher, "2 pupils have worked on this.");
      await teacher
        .locator("details", { hasText: "Pupils who may have changed device (1)" })
        .evaluate((fold: HTMLDetailsElement) => (fold.open = true));
      expect(await page.getByLabel("Your answer").last().inputValue()).toBe("");
      await press(teacher, `Let ${name} carry on with Ada’s work`);
      await expect.poll(() => page.getByLabel("Your answer").last().inputValue()).toBe("Parity.");
    }

    const first = await join("Ada");
    await first.getByLabel("Your answer").last().fill("Parity.");
    await press(teacher, "Mark 1 answer");
    await press(teacher, "3");
    await press(teacher, "Done");
    await hasOneRow("3/4");
    await first.close();

    const second = await join("Ada");
    await see(second, "If it is you, on another device, add a 2.");
    await join("Ada 2", second);
    await second.getByLabel("Your answer").first().waitFor();
    await carryOn(second, "Ada 2");
    await teacher.locator(".live").getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => second.getByLabel("Your answer").last().inputValue()).toBe("");
    await expect.poll(() => csvOf(teacher)).toMatch(/^Ada,3,4,/m);
    await carryOn(second, "Ada 2");
    await second.getByLabel("Your answer").first().fill("1");
    await press(second, "Check");
    await hasOneRow("4/4");
    await second.reload();
    await see(second, "right first time");

    await press(teacher, "End the class…");
    await press(teacher, "End it");
    await press(teacher, "Open a new room");
    const third = await open((await teacher.locator(".live-address b").textContent())!);
    await carryOn(await join("ada", third), "ada");
    await hasOneRow("4/4");
    await teacher.getByRole("button", { name: "Ada", exact: true }).first().click();
    await teacher.getByRole("dialog").getByLabel("Name").fill("Ada Byron");
    await press(teacher, "Rename");
    await expect.poll(() => csvOf(teacher)).toMatch(/^Ada Byron,4,4,/m);
  });

  it("makes pupils' links for the laptop's address on their network, and not for loopback", async () => {
    const laptop = await serve("dist", "127.0.0.1", 0, () => [server.site]);
    onTestFinished(() => void laptop.server.close());
    const sheet = await open("worksheets/", laptop.address);
    await sheet.locator(`.sheet-live[href^="${server.site}"]`).first().waitFor();

    server.open(CODE, "```ask\nquestion: One?\nnumber: 1\n```");
    const teacher = await open("", laptop.address);
    await teacher.route("**/rooms.json", (route) => route.fulfill({ json: [server.site] }));
    await teacher.goto(`http://127.0.0.1:${server.port}/report/#?room=${CODE}&key=${server.key}`);
    const ada = await join("Ada");
    await ada.getByLabel("Your answer").fill("1");
    await press(ada, "Check");
    await see(teacher, "The average score is 100%.");
    await press(teacher, "End the class…");
    await press(teacher, "End it");
    await press(teacher, "Give back");
    const link = () => teacher.getByLabel("The link for Ada").inputValue();
    await expect.poll(link).toContain(`${server.site}slip/`);
    await ada.goto(await link());
    await see(ada, "1/1");
  });

  it("renames, removes and locks, and knows last week's pupil on a shared tablet", async () => {
    const teacher = await teach();
    const tablet = await open(CODE);
    await tablet.evaluate((items) => void Object.assign(localStorage, items), stored.localStorage);
    await join("ada", tablet);
    await press(tablet, "Carry on as ada");
    await see(tablet, "Step 3 of 5");
    await see(teacher, "The average score is 50%.");
    await see(await follow(teacher, "Open the projector"), "2 results from 1 pupil.");

    const chip = teacher.locator(".live-steps button");
    await chip.click();
    await teacher.getByRole("dialog").getByLabel("Name").fill("Ada Byron");
    await press(teacher, "Rename");
    await see(tablet, "Ada Byron");
    await teacher.locator(".report-grid").getByText("Ada Byron").waitFor();
    expect((await csvOf(teacher)).match(/^Ada/gim)).toHaveLength(1);

    await chip.click();
    await press(teacher, "Remove from the class");
    await see(tablet, "Your teacher has removed you");
    await teacher.locator(".report-grid").waitFor({ state: "detached" });
    // The reply to what follows shows that the lock has arrived.
    await teacher.getByLabel("Lock the room").check();
    await chip.click();
    await press(teacher, "Let them back in");
    await see(teacher, "The average score is 50%.");

    await press(tablet, "Join again");
    await see(tablet, "Your teacher sees your work.");
    await press(tablet, "Leave");
    // A namesake who takes the tablet over is asked before she gets the seat.
    await see(await join("Ada Byron", tablet), "That was somebody else");
    await see(await join("Ben", tablet), "Your teacher has locked this class.");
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
