import { expect, test } from "@playwright/test";
import { choice, flag, following, group, number, some, text } from "../../www/state/codec.ts";
import { parseLink, printLink } from "../../www/state/link.ts";
import { dice } from "../dice.mjs";

const FOE = group({ name: text(12), hd: number(10, 1, 100), statuses: some("might", "haste"), fighter: flag() });
const PAGE = group({ view: choice("one", "two"), foe: FOE, others: following(FOE, "foe", 3) });

function write(state) {
  const fields = new Map();
  PAGE.write(fields, "", state);
  return printLink(fields);
}

function read(link) {
  const problems = [];
  return { state: PAGE.read(parseLink(link, problems), "", problems), problems };
}

test("only what differs from its fallback is written", () => {
  expect(write(PAGE.fallback)).toBe("v=1&end");
  const foe = { ...FOE.fallback, name: "a b", statuses: ["might", "haste"] };
  expect(write({ view: "two", foe, others: [FOE.fallback] })).toBe(
    "v=1&view=two&foe=a+b,statuses:might+haste&foe2=&end",
  );
});

test("any state is read back as it was written", () => {
  const { below } = dice(7);
  const marks = [..."ab &=,:+%#()é"];
  const foe = () => ({
    name: Array.from({ length: below(12) }, () => marks[below(marks.length)]).join(""),
    hd: 1 + below(100),
    statuses: ["might", "haste"].filter(() => below(2)),
    fighter: below(2) === 1,
  });
  for (let round = 0; round < 500; round++) {
    const state = { view: ["one", "two"][below(2)], foe: foe(), others: Array.from({ length: below(4) }, foe) };
    expect(read(write(state))).toEqual({ state, problems: [] });
  }
});

test("a bad setting is named, and the rest is kept", () => {
  const { state, problems } = read("v=1&view=TWO&foe=yak,hd:0,statuses:haste+fear&end");
  expect(state).toEqual({ view: "two", foe: { ...FOE.fallback, name: "yak", statuses: ["haste"] }, others: [] });
  expect(problems).toEqual([expect.stringMatching(/foe\.hd.*from 1 to 100/), expect.stringContaining("foe.statuses")]);
});
