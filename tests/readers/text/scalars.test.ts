import { expect, test } from "vitest";
import { readChoice, readInteger } from "#readers/text/scalars.ts";

const read = (text) => readInteger(text, "The count", 0, 1000);

test.each(["1000", " 1,000 ", "1 000", "1.000", "1’000", "+01000", "１０００", "1000.0", "1000;"])(
  "reads %j as a thousand",
  (text) => {
    expect(read(text)).toBe(1000);
  },
);

test.each([
  ["", "whole number"],
  ["2.5", "whole number"],
  ["0.500", "whole number"],
  ["1,000.000", "whole number"],
  ["1,00", "whole number"],
  ["-1", "at least 0"],
  ["1001", "past the limit of 1,000"],
  ["9".repeat(400), "past the limit"],
])("refuses %j and says why", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a choice may be capitalised or spaced, and a wrong one lists the right ones", () => {
  const orders = ["left-to-right", "right-to-left"];
  expect(readChoice(" Right to  LEFT ", "The order", orders)).toBe("right-to-left");
  expect(() => readChoice("up", "The order", orders)).toThrow(
    "left-to-right or right-to-left, not “up”",
  );
});
