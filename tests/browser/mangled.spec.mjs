// Fuzzes the link's reader, and every view behind it. LINK_SECONDS=600 makes a long run of it.
import { deflateRawSync } from "node:zlib";
import { dice } from "../dice.mjs";
import saved from "../links.json" with { type: "json" };
import { expect, open, test } from "./player.mjs";
import { VIEWS } from "./views.mjs";

const SECONDS = Number(process.env.LINK_SECONDS ?? 0);
const FEWEST = 150;

// A long run tries new links each time. A failure prints its link.
const { below, oneOf } = dice(SECONDS > 0 ? 1 + (Date.now() % 1e9) : 2015);

const NUMBERS = ["0", "1", "-1", "0.01", "-100", "27", "100", "500", "1000", "5000", "1e6", "1e9", "1e999", "nan", ""];
const SCRAPS = [
  "&",
  "=",
  ",",
  ":",
  ".",
  "%",
  "%00",
  "%F0%9F",
  "+",
  "|",
  "__proto__",
  "constructor",
  "<b>",
  "all",
  "Lair",
];
const SETTINGS = [
  ...["defence", "character", "threats", "duel", "gozag"].map((view) => `view=${view}`),
  ...["selected=5", "rules=forum-2015", "map=death,acFrom:1,acTo:1", "turns=1", "aids=berserk+haste", "place=uniques"],
  ...["foe=,attacks:1,hd:1", "foe=hydra,heads:1,hp:1,ac:1", "foe=zombie,base:yak", "foe=yak,place:Zot", "risk=1"],
  ...["curve=constructor,over:x", "advice=,points:1,spell:x,items:x", "gozag=both,kills:1,every:1,crowd:1,victim:x"],
  "f=F,ac:1,ev:1,sh:1,hp:1,gdr:1,aura:1",
];

function character() {
  const odd = (usual) => (below(12) > 0 ? usual : oneOf([null, undefined, "", "x", [], [null], {}, -1, 0, 1e9, true]));
  const character = {
    ...{ species: odd(oneOf(["Octopode", "Felid", "Naga"])), xl: odd(9), str: odd(9), int: 9, dex: 9 },
    ...{
      skills: odd({ axes: odd(3) }),
      equipment: odd([odd("+1 war axe")]),
      statuses: odd([]),
      adjust: odd({ ac: odd(1) }),
    },
  };
  const profile = { character: odd(character), spares: odd(["robe"]), spells: odd(["Blink"]), wounds: odd(1) };
  return `e=E,char:${deflateRawSync(JSON.stringify(odd(profile)) ?? "").toString("base64url")}`;
}

const spliced = (link, at, length, text) => link.slice(0, at) + text + link.slice(at + length);
const added = (link, setting) => link.replace(/&end$/, () => `&${setting}&end`);

const CHANGES = [
  (link) => link.replace(/(?<=[:=])-?[\d.]+(?=[,&])/g, (number) => (below(3) > 0 ? number : oneOf(NUMBERS))),
  (link) => spliced(link, 1 + below(link.length), below(4), oneOf(SCRAPS)),
  (link) => added(link, oneOf(SETTINGS)),
  (link) => added(link, oneOf(SETTINGS)),
  (link) => added(link, character()),
];

const LINKS = [...saved.map(({ link }) => link), ...Object.values(VIEWS).map((settings) => `#v=1&${settings}&end`)];

test("no link, however mangled, breaks the page", async ({ page }) => {
  test.setTimeout(180_000 + 1000 * SECONDS);
  await open(page, VIEWS.duel);
  await expect(page.locator(".sentence")).toBeVisible();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  const end = Date.now() + 1000 * SECONDS;
  let tried = 0;
  for (; tried < FEWEST || Date.now() < end; tried++) {
    let link = oneOf(LINKS);
    for (let changes = 1 + below(5); changes > 0; changes--) link = oneOf(CHANGES)(link);
    const text = await page.evaluate(
      async ([link, patience]) => {
        location.hash = link;
        const until = Date.now() + patience;
        do await new Promise((shown) => setTimeout(shown, 60));
        while (document.querySelector("progress, .boot") && Date.now() < until);
        return [...document.querySelectorAll(".lead > [role=status], td, .refusal")]
          .map(({ textContent }) => textContent)
          .join(" ");
      },
      [link, SECONDS > 0 ? 3000 : 300],
    );
    expect(faults, link).toEqual([]);
    expect(text, link).not.toMatch(/Hitdice failed|undefined|∞|NaN/);
    await expect(page.locator(".sentence"), link).toBeAttached();
  }
  test.info().annotations.push({ type: "links", description: String(tried) });
});
