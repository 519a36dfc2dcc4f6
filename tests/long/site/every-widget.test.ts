import { describe, expect, it } from "vitest";
import {
  describeInBrowser,
  openWidget,
  resultOf,
  setAttributes,
  settled,
} from "../../support/browser.ts";
import { embedScript, openHost } from "../../support/host.ts";
import { say } from "#words/message.ts";
import { resultFields, DEFINITIONS } from "../../support/widgets.ts";

const MARKUP = `"'><img src=x onerror="throw 'ran'"></script>&amp;`;

describeInBrowser("every widget", () => {
  describe.each(DEFINITIONS)("%s", (name, definition) => {
    const attributes = Object.keys(definition.attributes);

    it("shows a good example, and announces the result that it documents", async () => {
      const { page, heard } = await openHost(`${embedScript()}<oddswap-${name}></oddswap-${name}>`);
      const result = await settled(page.locator(`oddswap-${name}`).first());
      const fields = await resultFields(name);
      expect(result.status).toBe("ready");
      expect(Object.keys(result).filter((field) => !fields.includes(field))).toEqual(["status"]);
      expect((await heard()).events.at(-1)).toEqual(result);
    });

    it("follows its attributes through every example", async () => {
      const { widget } = await openWidget(name);
      const cleared = Object.fromEntries(attributes.map((attribute) => [attribute, null]));
      for (const example of definition.examples) {
        await setAttributes(widget, { ...cleared, ...example.attributes });
        expect((await resultOf(widget)).status, say(example.title)).not.toBe("error");
        expect(await widget.evaluate((element: any) => element.state)).toEqual(example.attributes);
      }
    });

    it("shows markup in any attribute as text, refuses long text, and recovers", async () => {
      const { widget } = await openWidget(name);
      let refusals = 0;
      for (const attribute of attributes) {
        await setAttributes(widget, { [attribute]: MARKUP });
        const { status, message } = await resultOf(widget);
        expect(await widget.locator("img").count()).toBe(0);
        if (status === "error") {
          refusals++;
          expect(message).not.toContain("Something went wrong");
          expect(await widget.locator(".fault:visible").allTextContents()).toEqual([message]);
          await setAttributes(widget, { [attribute]: "1".repeat(100_001) });
          expect((await resultOf(widget)).message).toContain("100,000");
        }
        await setAttributes(widget, { [attribute]: null });
      }
      expect(refusals).toBeGreaterThan(0);
      expect((await settled(widget)).status).toBe("ready");
    });

    it("hides its controls and obeys the theme", async () => {
      const { widget } = await openWidget(name);
      await settled(widget);
      const controls = () =>
        widget.locator(":is(button, input, select, textarea, summary):visible").count();
      const background = () =>
        widget
          .locator(".frame")
          .first()
          .evaluate((frame) => getComputedStyle(frame).backgroundColor);
      const before = { controls: await controls(), background: await background() };
      await setAttributes(widget, { "hide-controls": "", theme: "dark" });
      expect(await controls()).toBeLessThan(before.controls);
      expect(await background()).not.toBe(before.background);
    });

    it("has no field that changes the problem when locked", async () => {
      const { widget } = await openWidget(name, { locked: "true" });
      const closed = widget.locator("details:not([open]) > summary:visible");
      while (await closed.count()) await closed.first().click();
      const editable = await widget
        .locator(":is(input, textarea)[name]:read-write")
        .evaluateAll((fields) => fields.map((field) => field.getAttribute("name")!));
      expect(editable.filter((field) => definition.attributes[field]?.problem)).toEqual([]);
    });
  });
});
