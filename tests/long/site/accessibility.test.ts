import { expect, it } from "vitest";
import { expectAccessible, unfold, violations } from "../../support/accessibility.ts";
import { describeInBrowser, openWidget } from "../../support/browser.ts";
import { NAMES } from "../../support/widgets.ts";

/** Runs in the page: whether what has the focus looks any different without it. */
async function compareFocus() {
  let node: any = document.activeElement;
  while (node.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  const parts = [node, ...[...node.querySelectorAll("*")].slice(0, 300)];
  for (let part = node.parentElement; part; part = part.parentElement) parts.push(part);
  const look = () =>
    parts.map((part) => {
      const { outline, outlineStyle, stroke, strokeWidth, textDecoration } = getComputedStyle(part);
      return [outlineStyle === "none" ? "" : outline, stroke, strokeWidth, textDecoration].join();
    });
  const focused = look();
  const redrawn = () => new Promise((resolve) => setTimeout(resolve));
  node.blur();
  await redrawn();
  const shows = look().some((style, index) => style !== focused[index]);
  node.focus();
  await redrawn();
  return { name: node.ariaLabel ?? node.outerHTML.slice(0, 100), shows };
}

describeInBrowser("every reader", () => {
  it.each(["", "embed/figure-sort-row/"])(
    "/%s passes axe in both themes, and fits 320 px",
    (route) => expectAccessible(route),
  );

  it("passes axe with a fault showing, and with the share dialog open", async () => {
    const { page, widget } = await openWidget("parity", { board: "1 1 / 2 3" });
    expect(await violations(page)).toEqual([]);
    await widget.getByRole("button", { name: "Share" }).click();
    await widget.getByRole("dialog").waitFor();
    expect(await violations(page)).toEqual([]);
  });

  it.each(NAMES)("can tab through %s to its end, with the focus always showing", async (name) => {
    const { page } = await openWidget(name, {}, { forcedColors: "active" });
    await unfold(page);
    const stops: { name: string; shows: boolean }[] = [];
    while (stops.at(-1)?.name !== "Share" && stops.length < 120) {
      await page.keyboard.press("Tab");
      stops.push(await page.evaluate(compareFocus));
    }
    expect(stops.at(-1)!.name).toBe("Share");
    expect(stops.filter(({ shows }) => !shows)).toEqual([]);
    expect(await violations(page)).toEqual([]);
  });
});
