// Taking one change out from under later ones.
import { expect, test } from "@playwright/test";
import { reverted } from "../../www/state/revert.ts";

const build = (slot, more) => ({ slot, name: `B${slot}`, id: Symbol(), ...more });
const page = (...builds) => ({ builds, selected: 0 });

test("a dropped item returns to a pack that has changed since", () => {
  const holding = (spares, xl) => page({ ...mine, char: { spares, xl } });
  const mine = build(0);
  const [before, after] = [holding(["ring", "ring", "axe"], 9), holding(["ring", "axe"], 9)];
  expect(reverted(before, after, holding(["ring", "robe"], 12))).toEqual(holding(["ring", "robe", "ring"], 12));
});

test("a build that returns to a full page brings back the page that it left", () => {
  const [first, second] = [build(0), build(1)];
  const full = page(first, ...[1, 2, 3, 4, 5].map((slot) => build(slot)));
  expect(reverted(page(first, second), page(first), full)).toEqual(page(first, second));
});
