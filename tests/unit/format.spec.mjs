import { expect, test } from "@playwright/test";
import { amount, amountsApart, neverCertain, otherwise, percent, signed, steps } from "../../www/format.ts";

test("a chance that is not certain is never written as certain", () => {
  const chances = [0, 1e-9, 0.00012, 0.5, 0.9996, 1];
  expect(chances.map(percent)).toEqual(["0%", "under 0.0001%", "0.012%", "50%", "over 99.9%", "100%"]);
  expect(percent(otherwise(1e-30))).toBe("over 99.9%");
  expect(percent(neverCertain(1))).toBe("over 99.9%");
});

test("an amount has about three figures, and is 0 only if it is nothing", () => {
  const amounts = [0, 0.00001, 0.00123, 1.234, -12.34, 1234.5];
  expect(amounts.map(amount)).toEqual(["0", "under 0.0001", "0.0012", "1.23", "−12.3", "1,235"]);
  expect(["1", "−1", "0"].map(signed)).toEqual(["+1", "−1", "0"]);
});

test("two amounts that are close get the decimals that tell them apart", () => {
  expect(amountsApart(20, 10)).toEqual(["20.0", "10.0"]);
  expect(amountsApart(12.34, 12.31)).toEqual(["12.34", "12.31"]);
});

test("steps reach their end, with no error from adding tenths", () => {
  expect(steps(0, 0.3, 0.1)).toEqual([0, 0.1, 0.2, 0.3]);
});
