// The settings that each view shows: the few that matter most, and the rest folded away.
import { selectedOf, withChanges } from "../state/builds";
import { Form } from "../ui/form";
import { Card, Fold } from "../ui/layout";
import { RosterCard } from "../ui/roster";
import { BUILD_FIELDS, GAME_FIELDS, TARGET_FIELDS } from "./fields";
import { buildReasons, type Reasons, targetReasons, worldReasons } from "./reasons";
import { BLANK, type Build, type State, state, update } from "./state";

type Keys<V> = (keyof V & string)[];

/** The settings in sight, then each fold by its title. */
type Layout<V> = [Keys<V>, Record<string, Keys<V>>];

const BOOTS: Keys<Build> = [
  "str",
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
  const killing: Keys<Build> = ["rating", ...damage, "frames", "crushing", "wounds", "curse"];
  if (view === "loot") return [["level", "experience", ...killing], {}];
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
      ...killing,
      ...(shoots ? (["distance"] as const) : []),
      ...(style === "energy" ? (["pierce"] as const) : []),
    ],
    {
      "More attack rating": [
        "dex",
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
      ...(style === "kick" && { Kicks: BOOTS }),
      "On a hit": ["clone", "disintegrates", "lifeSteal", "manaSteal", "staminaSteal", "noHeal", "noMana", "noStamina"],
    },
  ];
}

function targetLayout({ view, target }: State): Layout<State["target"]> {
  if (view === "loot") return [["name", "level", "life", "armour", "experience", "weight", "itemWeight"], {}];
  if (view === "defence") {
    return [
      ["rating", "damage", "element", "pierce"],
      {
        "More about it": [
          "name",
          "dex",
          "attack",
          "chilled",
          "overTime",
          "perSecond",
          "frames",
          "hard",
          "large",
          "shoots",
          "acid",
        ],
      },
    ];
  }
  const blood = target.undead === "no" ? "bloodless" : "acidBlood";
  return [
    ["name", "life", "armour"],
    {
      "More about it": [
        "resist",
        "elementalResist",
        "dex",
        "defence",
        "drain",
        "undead",
        blood,
        "chilled",
        "stunned",
        "frozen",
        "neverCloned",
      ],
    },
  ];
}

interface SettingsProps<V> {
  fields: Record<string, unknown>;
  values: V;
  reasons: Reasons<V>;
  onChange(changes: Partial<V>): void;
}

function Settings<V>({ keys, reasons, ...form }: SettingsProps<V> & { keys: Keys<V> }) {
  return (
    <>
      {keys.map((key) => (
        <div class="setting" key={key}>
          <Form keys={[key]} {...form} />
          {reasons[key] && <p class="hint">No effect here. {reasons[key]}</p>}
        </div>
      ))}
    </>
  );
}

/** The titles of the open folds, which stay open from one build to the next. */
const unfolded = new Set<string>();

function Section<V>({ layout: [keys, folds], ...settings }: SettingsProps<V> & { layout: Layout<V> }) {
  return (
    <>
      <Settings keys={keys} {...settings} />
      {Object.entries(folds).map(([title, keys]) => (
        <Fold
          key={title}
          title={title}
          open={unfolded.has(title)}
          onToggle={(open) => (open ? unfolded.add(title) : unfolded.delete(title))}
        >
          <Settings keys={keys} {...settings} />
        </Fold>
      ))}
    </>
  );
}

export function WorldForm({ keys }: { keys: Keys<State["world"]> }) {
  const { world } = state.value;
  return (
    <Settings
      keys={keys}
      fields={GAME_FIELDS}
      values={world}
      reasons={worldReasons(state.value)}
      onChange={(changes) => update({ world: { ...world, ...changes } })}
    />
  );
}

function worldKeys({ view, world }: State): Keys<State["world"]> {
  if (view === "attack") return ["players"];
  if (view === "loot") return ["players", "party", "between"];
  return ["name", ...(world.name === "nightmare" ? (["nightmare"] as const) : []), "players", "gotterdammerung"];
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
  const { view, target } = state.value;
  const build = selectedOf(state.value);
  return (
    <>
      <Card title="Game">
        <WorldForm keys={worldKeys(state.value)} />
      </Card>
      <RosterCard roster={state.value} onChange={update} blank={BLANK}>
        <Section
          layout={buildLayout(view, build)}
          fields={BUILD_FIELDS}
          values={build}
          reasons={buildReasons(state.value)}
          onChange={(changes) => update(withChanges(state.value, build.slot, ordered(build, changes)))}
        />
      </RosterCard>
      <Card title={view === "defence" ? "Attacker" : "Target"}>
        <p class="hint">Its figures at 1 player. The post lists no monsters, so enter your own.</p>
        <Section
          layout={targetLayout(state.value)}
          fields={TARGET_FIELDS}
          values={target}
          reasons={targetReasons(state.value)}
          onChange={(changes) => update({ target: { ...target, ...changes } })}
        />
      </Card>
    </>
  );
}
