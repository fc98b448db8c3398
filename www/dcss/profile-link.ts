// How a whole character is packed into a link.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type { Codec } from "../state/codec";
import type { Fields } from "../state/link";
import type { Counts, Death, Profile } from "./profile";

/** Primes the compression with the words that most characters hold. Part of the link format: never change it. */
const DICTIONARY =
  "Necromancy Fireball Blink Passwall Ozocubu's Swiftness Mephitic Cloud Iskenderun's Borgnjor's Summon Animate " +
  "Draconian Demonspawn Minotaur Gargoyle Okawaru Vehumet Makhleb negative energy resistance iridescent scales " +
  "demon trident whip blade eveningstar morningstar broad axe battleaxe triple sword great mace lajatang rapier dagger " +
  "of flaming of freezing of electrocution of holy wrath of draining vampiric heavy staff of conjuration talisman " +
  'golden dragon scales","crystal plate armour","+2 robe leather armour chain mail tower shield kite shield buckler orb of ' +
  'scarf hat helmet","+2 cloak","+2 pair of gloves","+2 pair of boots","amulet of magic regeneration","amulet of reflection' +
  '","ring of see invisible","ring of resist corrosion","ring of poison resistance","ring of positive energy","ring of ' +
  'wizardry","ring of willpower","ring of protection from cold","ring of protection from fire","+4 ring of slaying","+5 ' +
  'ring of evasion","+6 ring of strength","+6 ring of dexterity","+6 ring of intelligence","+4 ring of protection",' +
  '"amulet {Reflect Rampage ^Contam ^Drain *Slow *Corrode Harm Fly MP+ Regen+ Stlth+ SH+5 SInv}","ring {rElec rPois rF+ ' +
  'rC+ rN+ Will+ rCorr Str+ Int+ Dex+ Slay+"air_magic":"alchemy":"conjurations":"earth_magic":"fire_magic":"forgecraft":' +
  '"hexes":"ice_magic":"long_blades":"maces_and_flails":"necromancy":"polearms":"ranged_weapons":"shapeshifting":' +
  '"short_blades":"summonings":"unarmed_combat":"axes":"dodging":"evocations":"fighting":"invocations":"shields":' +
  '"spellcasting":"stealth":"throwing":"translocations":{"character":{"species":"xl":27,"str":,"int":,"dex":,"skills":' +
  '{"armour":},"equipment":["],"mutations":{},"statuses":[],"god":"","piety":160,"corrosion":0,"drained":0,"adjust":' +
  '{"ac":0,"ev":0,"sh":0,"hp":0}},"spares":["],"spells":[],"wounds":0}';

/** Bounds what a hostile link can inflate to. The engine's own limits keep a real character far below both. */
const LONGEST_PACKED = 16_000;
const LONGEST_JSON = 64 * 1024;

/** The character before it in the same link primes each one too, so that a near copy costs almost nothing. */
const previous = new WeakMap<Fields, string>();
const optionsFor = (fields: Fields) => ({
  dictionary: strToU8(DICTIONARY + (previous.get(fields) ?? "")).slice(-32_768),
});

/** As much as the bytes hold, even if they stop early. */
function inflated(packed: string, fields: Fields): string {
  // One character of Base64 beyond a group of four holds no whole byte.
  const base64 = packed
    .slice(0, packed.length % 4 === 1 ? -1 : undefined)
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  let json = "";
  const inflate = new Inflate(optionsFor(fields), (bytes) => {
    json += strFromU8(bytes.subarray(0, LONGEST_JSON + 1));
  });
  inflate.push(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  if (json.length > LONGEST_JSON) throw new Error("It is too long.");
  return json;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Closes JSON that stops within or after the pack. What comes before the pack is of no use unless it is whole. */
function closed(json: string): string {
  const whole = json.match(/^.*?,"spares":\[("([^"\\]|\\.)*",?)*(\],"spells":\[("([^"\\]|\\.)*",?)*)?/)?.[0];
  if (!whole) throw new Error("Its end is missing.");
  return `${whole.replace(/,$/, "")}]}`;
}

const checkedCounts = (counts: Counts): Counts =>
  Object.fromEntries(
    Object.entries(counts)
      .filter(([name, number]) => /^[a-z ]{1,40}$/.test(name) && Number.isInteger(number))
      .slice(0, 30)
      .map(([name, number]) => [name, Math.min(100, Math.max(0, number))]),
  );

const checkedDeath = ({ told, monsters, unmodelled, seen, escapes }: Death): Death => ({
  told: String(told).slice(0, 300),
  monsters: Array.isArray(monsters) ? monsters.slice(0, 12) : [],
  ...(unmodelled && { unmodelled: String(unmodelled).slice(0, 300) }),
  ...(seen && { seen: String(seen).slice(0, 300) }),
  ...(escapes && { escapes: String(escapes).slice(0, 300) }),
});

function unpack(packed: string, fields: Fields, problems: string[]): Profile {
  if (packed.length > LONGEST_PACKED) throw new Error("It is too long.");
  const json = inflated(packed.replaceAll(" ", ""), fields);
  previous.set(fields, json);
  const isCut = !isJson(json);
  const {
    character,
    spares = [],
    spells = [],
    wounds,
    version,
    flaws,
    places,
    killsBy,
    potions,
    scrolls,
    moment,
    death,
  }: Profile = JSON.parse(isCut ? closed(json) : json);
  const profile = {
    character,
    spares,
    spells,
    wounds: Number.isInteger(wounds) ? Math.max(0, wounds) : 0,
    ...(typeof version === "string" && { version: version.slice(0, 40) }),
    ...(Array.isArray(places) && { places: places.slice(0, 30).map((place) => String(place).slice(0, 20)) }),
    ...(Array.isArray(flaws) && { flaws: flaws.slice(0, 10).map((flaw) => String(flaw).slice(0, 300)) }),
    ...(killsBy && ["weapon", "launcher", "spells"].includes(killsBy) && { killsBy }),
    ...(potions && { potions: checkedCounts(potions) }),
    ...(scrolls && { scrolls: checkedCounts(scrolls) }),
    ...(moment && { moment: { owner: Number(moment.owner) || 0, turn: Number(moment.turn) || 0 } }),
    ...(death && { death: checkedDeath(death) }),
  };
  if (isCut) problems.push("The character is whole, but some of its pack, spells and wounds may be missing.");
  return profile;
}

export const leftOut = (why: string): string =>
  `The character is damaged, or too large, and was left out (${why.slice(0, 160)})`;

/** What it reads has yet to be checked by the engine. */
export const PROFILE: Codec<Profile | null> = {
  fallback: null,
  read(fields, key, problems) {
    const packed = fields.get(key);
    fields.delete(key);
    try {
      return packed === undefined ? null : unpack(packed, fields, problems);
    } catch (error) {
      problems.push(leftOut((error as Error).message));
      return null;
    }
  },
  write(fields, key, profile) {
    if (!profile) return;
    const json = JSON.stringify(profile);
    const bytes = deflateSync(strToU8(json), { ...optionsFor(fields), level: 9 });
    previous.set(fields, json);
    fields.set(
      key,
      btoa(String.fromCharCode(...bytes))
        .replaceAll("+", "-")
        .replaceAll("/", "_")
        .replaceAll("=", ""),
    );
  },
};
