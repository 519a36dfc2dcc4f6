import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../../../../src/cli/serve.ts";
import stored from "../../../fixtures/live-1.json";
import { press, see } from "../../../support/browser.ts";
import { CODE, csvOf, describeLive, follow, join, open, server, teach } from "./class.ts";

describeLive("the devices of a live class", () => {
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
});
