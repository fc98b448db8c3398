// The settings that each view shows: the few that matter most, and the rest folded away.
import { selectedOf, withChanges } from "../state/builds";
import { Form } from "../ui/form";
import { Card, Fold } from "../ui/layout";
import { RosterCard } from "../ui/roster";
import { BUILD_FIELDS, GAME_FIELDS, TARGET_FIELDS } from "./fields";
import { BLANK, type Build, type State, state, update } from "./state";

type Keys<V> = (keyof V & string)[];

/** The settings in sight, then each fold by its title. */
type Layout<V> = [Keys<V>, Record<string, Keys<V>>];

const BOOTS: Keys<Build> = [
  "str",
  "bootsMin",
  "bootsMax",
  "bootsStr",
  "bootsDex",
  "kickBonus",
  "kickDamage",
  "kickMax",
  "kickSkill",
  "kickCharge",
];

function buildLayout(view: State["view"], { style }: Build): Layout<Build> {
  const damage: Keys<Build> = style === "kick" ? ["bootsMin", "bootsMax"] : ["min", "max"];
  if (view === "loot") return [["level", "experience", "rating", ...damage, "crushing"], {}];
  if (view === "defence") {
    return [
      ["life", "armour", "fire", "cold", "lightning"],
      {
        "More resistances": ["magic", "poison", "poison_length", "physical", "maxResist", "baseResist", "physicalCap"],
        "More defence": [
          "dex",
          "shield",
          "holyShield",
          "defence",
          "override",
          "vsAttack",
          "vsMonster",
          "vsGreater",
          "chilled",
          "stunned",
          "frozen",
        ],
        Durability: ["weaponWear", "stack", "armourWear", "pieces"],
      },
    ];
  }
  const shoots = style === "arrow" || style === "energy";
  return [
    [
      "style",
      "rating",
      "dex",
      ...damage,
      "crushing",
      ...(shoots ? (["distance"] as const) : []),
      ...(style === "energy" ? (["pierce"] as const) : []),
    ],
    {
      "More attack rating": [
        "mastery",
        "skill",
        "items",
        "vsType",
        "vsHigher",
        "dexFactor",
        "ignore",
        "lowers",
        "cuts",
        "chilled",
      ],
      Kicks: BOOTS.filter((key) => !damage.includes(key)),
      "On a hit": [
        "frames",
        "wounds",
        "curse",
        "clone",
        "disintegrates",
        "lifeSteal",
        "manaSteal",
        "staminaSteal",
        "noHeal",
        "noMana",
        "noStamina",
      ],
    },
  ];
}

const TARGET_LAYOUTS: Record<State["view"], Layout<State["target"]>> = {
  attack: [
    ["name", "life", "armour"],
    {
      "More about it": [
        "resist",
        "elementalResist",
        "dex",
        "defence",
        "drain",
        "undead",
        "chilled",
        "stunned",
        "frozen",
        "bloodless",
        "neverCloned",
      ],
    },
  ],
  defence: [
    ["rating", "damage", "element", "pierce"],
    { "More about it": ["name", "dex", "attack", "chilled", "perSecond", "frames", "hard", "large", "shoots", "acid"] },
  ],
  loot: [["level", "life", "experience", "weight", "itemWeight"], {}],
};

interface SectionProps<V> {
  layout: Layout<V>;
  fields: Record<string, unknown>;
  values: V;
  onChange(changes: Partial<V>): void;
}

function Section<V>({ layout: [keys, folds], ...form }: SectionProps<V>) {
  return (
    <>
      <Form keys={keys} {...form} />
      {Object.entries(folds).map(([title, keys]) => (
        <Fold key={title} title={title}>
          <Form keys={keys} {...form} />
        </Fold>
      ))}
    </>
  );
}

export function WorldForm({ keys }: { keys: Keys<State["world"]> }) {
  const { world } = state.value;
  return (
    <Form
      keys={keys}
      fields={GAME_FIELDS}
      values={world}
      onChange={(changes) => update({ world: { ...world, ...changes } })}
    />
  );
}

/** Keeps each minimum at or below its maximum, by moving the one that was not touched. */
function ordered(build: Build, changes: Partial<Build>): Partial<Build> {
  for (const [min, max] of [
    ["min", "max"],
    ["bootsMin", "bootsMax"],
  ] as const) {
    const moved = changes[min] ?? changes[max];
    if (moved !== undefined && (changes[min] ?? build[min]) > (changes[max] ?? build[max]))
      return { [min]: moved, [max]: moved };
  }
  return changes;
}

export function Controls() {
  const { view, world, target } = state.value;
  const build = selectedOf(state.value);
  const extra = { attack: [], defence: ["gotterdammerung"], loot: ["party"] } as const;
  return (
    <>
      <Card title="Game">
        <WorldForm
          keys={["name", ...(world.name === "nightmare" ? (["nightmare"] as const) : []), "players", ...extra[view]]}
        />
      </Card>
      <RosterCard roster={state.value} onChange={update} blank={BLANK}>
        <Section
          layout={buildLayout(view, build)}
          fields={BUILD_FIELDS}
          values={build}
          onChange={(changes) => update(withChanges(state.value, build.slot, ordered(build, changes)))}
        />
      </RosterCard>
      <Card title={view === "defence" ? "Attacker" : "Target"}>
        <p class="hint">Its figures at 1 player. The post lists no monsters, so enter your own.</p>
        <Section
          layout={TARGET_LAYOUTS[view]}
          fields={TARGET_FIELDS}
          values={target}
          onChange={(changes) => update({ target: { ...target, ...changes } })}
        />
      </Card>
    </>
  );
}
