// The reader of links, on every cut and wrap of every released link.
import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import { parseLink, printLink } from "../../www/state/link.ts";
import { dice } from "../dice.mjs";
import saved from "../links.json" with { type: "json" };

const LINKS = saved.map(({ link }) => link.slice(1));

function read(link) {
  const problems = [];
  return { fields: Object.fromEntries(parseLink(link, problems)), problems };
}

const MANGLINGS = {
  "escaped underscores": (link) => link.replaceAll("_", "\\_"),
  "escaped underscores, encoded": (link) => link.replaceAll("_", "%5C_"),
  "escaped punctuation": (link) => link.replace(/[&+.-]/g, "\\$&"),
  "ampersands escaped twice": (link) => link.replaceAll("&", "&amp;amp;"),
  "numbered ampersands": (link) => link.replaceAll("&", "&#38;"),
  "a sentence after it": (link) => `${link}%29.%20What%20do%20you%20think?`,
  "spaces for plus signs": (link) => link.replaceAll("+", "%20"),
  "all of it encoded again": encodeURIComponent,
  "wrapped by mail": (link) => link.replace(/.{72}/g, "$&\r\n"),
  "wrapped and quoted": (link) => link.replace(/.{31}/g, "$&\n> > "),
  "wrapped, and encoded": (link) => link.replace(/[^%]{7}(?=[^%])/g, "$&%0A"),
};

for (const [how, mangled] of Object.entries(MANGLINGS)) {
  test(`a link reads the same with ${how}`, () => {
    for (const link of LINKS) expect(read(mangled(link)), link).toEqual({ fields: read(link).fields, problems: [] });
  });
}

test("a link that is cut anywhere says so, and keeps every setting before the cut", () => {
  // Cut after its first underscore, a name with a backslash cannot be told from one that a forum escaped.
  for (const link of LINKS.filter((link) => !link.includes("%5C_"))) {
    const whole = Object.entries(read(link).fields);
    let most = 0;
    for (let length = "v=1&".length; length < link.length; length++) {
      const { fields, problems } = read(link.slice(0, length));
      const kept = Object.entries(fields);
      // Only the last setting can have lost its end. A part with no value of its own waits for its first member.
      const isStart = kept.every(
        ([key, text], at) =>
          key === whole[at][0] && (at === kept.length - 1 ? whole[at][1].startsWith(text) : whole[at][1] === text),
      );
      if (!isStart || kept.length < most || problems.length !== 1 || !problems[0].includes("cut short"))
        throw new Error(`${link.slice(0, length)} gave ${JSON.stringify({ fields, problems })}`);
      most = kept.length;
    }
    expect(read(link.replace(/&end$/, ").")).fields).toEqual(Object.fromEntries(whole));
  }
});

test("any name comes back unchanged, even after a forum has escaped the link", () => {
  const { below, oneOf } = dice(14);
  const scraps = [..."\\_ +%&#,:=>.~*()'é😀", "%20", "%5C", "&amp;", "end", "v=1&"];
  for (let tries = 0; tries < 2000; tries++) {
    const name = Array.from({ length: below(7) }, () => oneOf(scraps)).join("");
    const link = printLink(new Map([["a", name]]));
    for (const text of [link, link.replaceAll("_", "\\_"), link.replaceAll("_", "%5C_")])
      assert.deepEqual(read(text), { fields: { a: name }, problems: [] });
  }
});
