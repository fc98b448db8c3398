// Every monster at the ends of the page's sliders, in the page's own engine: finite answers, and none refused.
import { ask } from "../../node/engine.mjs";
import { report } from "./measure.mjs";

/** JSON writes what is not finite as null, so a null is a fault but in these fields. */
const MAY_BE_NULL = /\.(factor|turns_to_kill|mean_turns|turns|cost|sh)$/;

/** Every way to take one value for each key. */
const corners = (ends) =>
  Object.entries(ends).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );

function faultIn(value, path = "") {
  if (value === null) return MAY_BE_NULL.test(path) ? undefined : `${path} is not finite`;
  if (typeof value !== "object")
    return /\.(win|death|hurt|hit)$/.test(path) && !(value >= 0 && value <= 1 + 1e-12)
      ? `${path} is ${value}`
      : undefined;
  if (path === ".damage" && Math.abs(value.reduce((sum, chance) => sum + chance) - 1) > 1e-9)
    return "damage does not sum to 1";
  return Object.entries(value)
    .map(([key, inner]) => faultIn(inner, `${path}.${key}`))
    .find(Boolean);
}

function check(what, name, queries) {
  const faults = queries.flatMap((query) => {
    try {
      const answer = ask(name, query);
      const costless = answer.ends && answer.by_hp.every(({ cost }) => cost === null) && answer.win > 0.01;
      const fault = faultIn(answer) ?? (costless ? "a win has no cost" : undefined);
      return fault ? [[fault, query]] : [];
    } catch (error) {
      return [[error.message, query]];
    }
  });
  report(what, `${queries.length} queries, ${faults.length} faults`, "none", faults.length === 0);
  for (const [fault, query] of faults.slice(0, 5)) console.log(`    ${fault} ${JSON.stringify(query)}`);
}

const skills = (level) => ({ fighting: level, armour: level, dodging: level, shields: level, long_blades: level });
const CHARACTERS = [
  { species: "Felid", xl: 1, str: 1, int: 1, dex: 1, skills: skills(0) },
  {
    species: "Troll",
    xl: 27,
    str: 50,
    int: 50,
    dex: 50,
    skills: skills(27),
    equipment: ["+9 double sword", "+8 tower shield"],
  },
];

export function sweep() {
  const monster = ask("monsters", {}).monsters;
  const defence = corners({ ac: [0, 80], ev: [0, 70], sh: [0, 50], gdr: [0, 1], blocks: [4] });
  check(
    "every monster's melee",
    "incoming",
    corners({ monster, defence, aura: [0, 10], hp: [1, 400], turns: [1, 20] }),
  );
  const map = { ac: [[0, 60, 1]], ev: [[0, 50, 1]], measure: ["death"], hp: [400], turns: [20] };
  check("every monster's largest map", "grid", corners({ monster, defence: [{ sh: 50, blocks: 4 }], ...map }));
  const armoured = monster.flatMap((one) => corners({ ac: [0, 40], ev: [0, 40] }).map((more) => ({ ...one, ...more })));
  check("attacks on every monster", "outgoing", corners({ character: CHARACTERS, monster: armoured }));
  check("duels with every monster", "duel", corners({ character: CHARACTERS, monster, with: [["turns", "cost"]] }));
}
