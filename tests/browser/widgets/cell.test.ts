import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import {
  describeInBrowser,
  newPage,
  openPage,
  openWidget,
  resultOf,
  settled,
  siteAddress,
  wake,
} from "../../support/browser.ts";
import { embedScript, openHost } from "../../support/host.ts";

const valueOf = (cell: Locator) => expect.poll(async () => (await resultOf(cell)).value);
const FOR_EVER = "1\nsum(1..10^15)";

describeInBrowser("cell", () => {
  it("follows typing, completes a name, and keeps its results through a slip", async () => {
    const { page, widget } = await openWidget("cell", { source: "p = (1 2 3)(4 5)\np" });
    await valueOf(widget).toBe("(1 2 3)(4 5)");
    const box = widget.getByRole("textbox");
    await box.focus();
    await widget.getByText("The results follow as you type.").waitFor();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("\nord");
    await widget.getByText("How many repeats bring every point home.").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type("q)");
    expect(await widget.getByRole("alert").textContent()).toBe("Line 3: “q” has no meaning yet.");
    expect((await resultOf(widget)).status).toBe("error");
    expect(await widget.locator("[data-stale] .bracket").count()).toBe(2);
    await box.fill((await box.inputValue()).replace("q", "p"));
    await valueOf(widget).toBe("6");
    await widget.getByRole("status").getByText("Result: 6").waitFor({ state: "attached" });
    await page.keyboard.press("Tab");
    expect(await box.evaluate((element) => element.matches(":focus"))).toBe(false);
  });

  it.each(["", "worker-src 'none'"])("stops a runaway, with the policy %j", async (csp) => {
    const { page } = await openHost(
      `${embedScript()}<oddswap-cell source="${FOR_EVER}"></oddswap-cell>`,
      { csp },
    );
    const cell = page.locator("oddswap-cell");
    await cell.getByRole("button", { name: "Stop" }).click();
    expect(await settled(cell)).toEqual({ status: "error", message: "You stopped it." });
    expect(await cell.getByRole("textbox").inputValue()).toBe(FOR_EVER);
    await cell.getByRole("textbox").fill("9!/2");
    await valueOf(cell).toBe("181440");
  });

  it("deals again by changing its seed", async () => {
    const { widget } = await openWidget("cell", { source: "randomBoard(4, 4)" });
    const first = (await settled(widget)).value;
    await widget.getByRole("button", { name: "Deal again" }).click();
    const second = (await settled(widget)).value;
    const shared = await openWidget("cell", await widget.evaluate((cell: any) => cell.state));
    expect([second === first, (await settled(shared.widget)).value]).toEqual([false, second]);
  });

  it("follows widgets and cells, but not a circle, nor anything else on the page", async () => {
    const cell = (id: string, source: string) =>
      `<oddswap-cell id="${id}" source='${source}'></oddswap-cell>`;
    const { page } = await openHost(`${embedScript()}<input id="secret" value="1">
      ${cell("twice", '2result("count")')}${cell("count", 'result("box").arrangements')}
      <oddswap-stacks id="box"></oddswap-stacks>${cell("prying", 'result("secret")')}
      ${cell("a", 'result("b") + 1')}${cell("b", 'result("a") + 1')}`);
    await valueOf(page.locator("#twice")).toBe(String(2 * 2_636_263));
    await page.locator("#box").evaluate((box) => box.setAttribute("pieces", "1"));
    await valueOf(page.locator("#twice")).toBe("18");
    expect((await settled(page.locator("#prying"))).message).toMatch(/No widget or cell/);
    expect((await settled(page.locator("#a"))).message).toMatch(/waits for this cell/);
  });

  it("follows the puzzle above it in a lesson", async () => {
    const source =
      '# Slides\n\n```puzzle\nsize: 3x3\n```\n\n```cell\nsource:\n  # so far\n  n = result("puzzle").moveCount\n  n + 10\n```';
    const { page, widget } = await openWidget("lesson", { source });
    await valueOf(widget.locator("oddswap-cell")).toBe("10");
    await widget.locator(".board[tabindex]").focus();
    await page.keyboard.press("ArrowDown");
    await valueOf(widget.locator("oddswap-cell")).toBe("11");
  });

  it("follows the tray on the page that teaches it", async () => {
    const page = await openPage("cells/");
    const cell = await wake(page, "following");
    await valueOf(cell).toBe("0");
    await page.locator("#tray .board[tabindex]").focus();
    await page.keyboard.press("ArrowDown");
    await valueOf(cell).toBe("1");
    await cell.getByRole("button", { name: "Share" }).click();
    await cell.getByText("by itself it would show an error").waitFor();
  });

  it("fetches its view when its fold opens, its help on focus, and the language on a change", async () => {
    const page = await newPage();
    const scripts: Promise<string>[] = [];
    // What is fetched ahead may still be on its way when the page closes.
    page.on(
      "response",
      (response) => response.url().includes(".js") && scripts.push(response.text().catch(() => "")),
    );
    const fetched = async () => {
      await page.waitForLoadState("networkidle");
      const code = (await Promise.all(scripts)).join();
      return ["cell-lines", "Tab completes", "No parse at"].map((mark) => code.includes(mark));
    };
    await page.goto(`${siteAddress()}switches-and-cycles/`);
    await wake(page, "on-the-bus");
    expect(await fetched()).toEqual([false, false, false]);
    await page.getByText("Undo the joker’s work").click();
    const cell = await wake(page, "bus-cell");
    expect([(await resultOf(cell)).value, ...(await fetched())]).toEqual([
      "false",
      true,
      false,
      false,
    ]);
    const box = cell.getByRole("textbox");
    await box.fill((await box.inputValue()).replace("14 15", "15 14"));
    await valueOf(cell).toBe("true");
    await cell.getByText("The results follow as you type.").waitFor();
    expect(await fetched()).toEqual([true, true, true]);
  });
});
