import { expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import {
  describeInBrowser,
  openWidget,
  PROJECTOR,
  resultOf,
  setAttributes,
  settled,
} from "../../support/browser.ts";

const squeezed = async (locator: any) => (await locator.textContent()).replace(/\s+/g, " ").trim();

describeInBrowser("the permutation calculator", () => {
  it("multiplies what is typed, in the order that is chosen, and says which", async () => {
    const { widget } = await openWidget("permutation");
    await widget.getByLabel("Permutation or product").fill("(1 2 3)(3 2)");
    expect(await resultOf(widget)).toEqual({
      status: "ready",
      cycles: [[1, 3]],
      parity: "odd",
      sign: -1,
      cycleType: [2],
      order: "2",
      switches: 1,
      inversions: 3,
    });
    const turns = () => widget.locator(".permutation-factor small").allTextContents();
    expect(await turns()).toEqual(["1st", "2nd"]);
    await widget.getByText("Worked right to left, this one would be (1 2).").waitFor();

    await widget.getByRole("radio", { name: "Right to left" }).check();
    expect((await resultOf(widget)).cycles).toEqual([[1, 2]]);
    expect(await turns()).toEqual(["2nd", "1st"]);
    await setAttributes(widget, { "hide-controls": "" });
    await widget.getByText("Products are worked right to left.").waitFor();
  });

  it("writes every form, and switches that multiply back to the same thing", async () => {
    const { widget } = await openWidget("permutation", {
      value: "[3,1,2,5,4]",
      compose: "right-to-left",
    });
    await widget.locator("summary", { hasText: "Written forms" }).click();
    const form = (name: string) => squeezed(widget.locator(`dt:text-is("${name}") + dd`));
    expect(await form("One-line form")).toBe("[3, 1, 2, 5, 4]");
    expect(await form("Two-line form")).toMatch(/1 goes to 3.*2 goes to 1/);
    expect(await form("Inverse")).toBe("(1 2 3)(4 5)");
    expect([await form("Inversions"), await form("Order")]).toEqual(["3", "6"]);
    expect(await widget.locator(".string-crossing").count()).toBe(3);
    await setAttributes(widget, { value: await form("As switches") });
    expect((await resultOf(widget)).cycles).toEqual([
      [1, 3, 2],
      [4, 5],
    ]);
  });

  it("follows the points by keyboard, writing the bracket as it goes", async () => {
    const { page, widget } = await openWidget("permutation", {
      value: "(1 2)(2 3)",
      "hide-answer": "",
    });
    const journey = widget.locator(".permutation-journey");
    expect(
      await widget
        .locator(".permutation-brackets, .rings, .permutation-forms, .permutation-working")
        .count(),
    ).toBe(0);
    await widget.getByRole("button", { name: "Next point" }).focus();
    await page.keyboard.press("Enter");
    expect(await squeezed(journey)).toBe(
      "The 1st factor sends 1 to 2 and the 2nd sends 2 to 3. So 1 goes to 3.",
    );
    expect(await squeezed(widget.locator(".permutation-brackets"))).toBe("(1 3");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Space");
    expect(await squeezed(journey)).toMatch(/2 goes to 1, and that closes the bracket/);
    expect(await squeezed(widget.locator(".permutation-brackets"))).toBe("(1 3 2)");
  });

  it("follows a point that is clicked or tapped in either picture", async () => {
    const { widget } = await openWidget(
      "permutation",
      { value: "(1 2 3)(5 6)" },
      { hasTouch: true },
    );
    const journey = () => squeezed(widget.locator(".permutation-journey"));
    await widget.locator(".arrow text", { hasText: "5" }).click();
    expect(await journey()).toBe("5 goes to 6.");
    await widget.locator(".string").nth(3).locator("text").first().tap();
    expect(await journey()).toBe("4 stays put, and needs no bracket.");
    expect(await widget.locator(".arrow[data-lit]").textContent()).toBe("4");
  });

  it("keeps a faulty text, and the last good picture marked as stale", async () => {
    const { widget } = await openWidget("permutation", { value: "(1 2)" });
    const field = widget.getByLabel("Permutation or product");
    await field.fill("(112)");
    expect((await settled(widget)).message).toContain("(1 12) or (11 2)");
    expect(await field.inputValue()).toBe("(112)");
    expect(await widget.locator(".stale .string").count()).toBe(2);
  });

  it("offers a rival reading, and keeps letters and working on a projector's screen", async () => {
    const { page, widget } = await openWidget("permutation", { value: "(1, 3, 2)" }, PROJECTOR);
    await widget.getByText("As a one-line list, this would be (2 3).").waitFor();
    await widget.getByRole("button", { name: "Read as a list" }).click();
    expect((await resultOf(widget)).cycles).toEqual([[2, 3]]);

    await widget.getByLabel("Permutation or product").fill("s = (a b c), t = (c d), (s t)^2");
    expect(await resultOf(widget)).toMatchObject({
      cycles: [
        ["a", "d"],
        ["b", "c"],
      ],
      sign: 1,
      cycleType: [2, 2],
    });
    await widget.getByRole("button", { name: "Projector" }).click();
    expect(await widget.locator(".diagram, .permutation-working").count()).toBe(0);
    await widget.getByRole("button", { name: "Show the answer" }).click();
    expect(await squeezed(widget.locator(".permutation-line").first())).toBe(
      "s t = (a b c)(c d) = (a b d c)",
    );
    const overflow = () =>
      page.locator(".projecting").evaluate((box) => box.scrollHeight - box.clientHeight);
    await expect.poll(overflow).toBeLessThan(2);
  });

  it("works through a long product by the stops that move each point", async () => {
    const { widget } = await openWidget("permutation", {
      value: "(1 2)(2 3)(3 4)(4 5)(5 6)(6 7)(7 8)",
    });
    await widget.locator("summary", { hasText: "Working" }).click();
    const routes = widget.locator(".permutation-routes > span");
    await routes.first().waitFor({ state: "attached" });
    expect((await routes.allTextContents()).slice(0, 2)).toEqual([
      "1 → 2 → 3 → 4 → 5 → 6 → 7 → 8 ",
      "8 → 7 ",
    ]);
  });

  it("shows one view alone", async () => {
    const { widget } = await openWidget("permutation", { value: "(1 2 3 4)" });
    const parts = [".rings", ".string", ".string-layer", ".permutation-forms"];
    const views = {
      arrows: [1, 0, 0, 0],
      strings: [0, 4, 0, 0],
      switches: [0, 4, 3, 0],
      forms: [0, 0, 0, 1],
    };
    for (const [view, counts] of Object.entries(views)) {
      await setAttributes(widget, { view });
      expect(await Promise.all(parts.map((part) => widget.locator(part).count()))).toEqual(counts);
    }
  });

  it("gives way to text at 10,000 points, and refuses one more", async () => {
    const { widget } = await openWidget("permutation", { value: "(1 10000)" });
    expect(await widget.locator(".string").count()).toBe(2);
    await setAttributes(widget, { value: range(10_000, 1).reverse().join(" ") });
    expect(await resultOf(widget)).toMatchObject({ switches: 5000, inversions: 49_995_000 });
    expect(await widget.locator(".diagram").count()).toBe(0);
    await setAttributes(widget, { value: range(10_001, 1).join(" ") });
    expect((await settled(widget)).message).toContain("10,000");
  });
});
