import { dequal } from "dequal/lite";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { askNow } from "../engine/engine";
import { decimal } from "../format";
import type { MonsterAnswer, MonsterChoices } from "../pkg/hitdice";
import { undoable } from "../state/undo";
import { asOptions, Button, Check, Checks, Select } from "../ui/controls";
import { Card, Fold } from "../ui/layout";
import { Picker } from "../ui/picker";
import { Slider } from "../ui/slider";
import { GroupActions, GroupEditor } from "./group";
import { choicesByName, HYDRA_ALIASES } from "./monster-names";
import {
  foeOf,
  is2015,
  isGroup,
  membersOf,
  monsterOf,
  monstersOf,
  NO_WEAPON,
  placeOf,
  sizeOf,
  standsIn,
  usualMonster,
} from "./queries";
import {
  FOE,
  type Foe,
  type Group,
  MONSTER_STATUSES,
  type Opponent,
  opponent,
  type State,
  update,
  updateFoe,
} from "./state";

const PLACE = "all of ";

export const aboutFoe = (state: Opponent) => askNow("monster", { rules: state.rules, monster: monsterOf(state) });

/** What belongs beside every number about this opponent: by default, every number for its melee. */
export function warningOf(state: Opponent, notes = aboutFoe(state).answer?.notes ?? []): string {
  const standIn = standsIn(state) ? [`The 2015 rules have no ${state.foe.name}, so a death yak stands in.`] : [];
  return [...standIn, ...notes].join(" ");
}

const STATUS_WORDS: Record<Foe["statuses"][number], string> = {
  might: "mighty",
  berserk: "berserk",
  haste: "hasted",
  slow: "slowed",
  weak: "weakened",
  invisible: "invisible",
};

/** With what sets it apart: "a death yak", "an 8-headed hydra", "berserk Sigmund". */
export function foeInWords(state: Opponent): string {
  const about = aboutFoe(state).answer;
  if (!about) return "this monster";
  const { statuses = [], heads, merged } = monsterOf(state);
  const name = [
    ...statuses.map((status) => STATUS_WORDS[status]),
    ...(heads && about.choices.heads && heads !== about.choices.heads[1] ? [`${heads}-headed`] : []),
    merged && merged > 1 ? `${about.name} of ${merged} merged` : about.name,
  ].join(" ");
  if (about.takes_the) return `the ${name}`;
  return about.unique ? name : `${/^([aeiou8]|11|18)/i.test(name) ? "an" : "a"} ${name}`;
}

/** As in "orc warrior, orc ×3". */
export const membersInWords = (members: Foe[]): string =>
  members
    .map(({ name, base, count }) =>
      [base, name || "custom monster", count > 1 && `×${count}`].filter(Boolean).join(" "),
    )
    .join(", ");

export function groupInWords(group: Group): string {
  const members = membersOf(group);
  return isGroup(group) ? `a group of ${sizeOf(members)} (${membersInWords(members)})` : foeInWords(group);
}

/** As in "2 × claw 20, bite 27 (fire)". */
function describeAttacks({ attacks }: MonsterAnswer): string {
  const texts = attacks.map(
    ({ verb, damage, flavour, weapon }) =>
      `${verb}${damage > 0 ? ` ${damage}` : ""}${weapon ? " + weapon" : ""}${flavour ? ` (${flavour})` : ""}`,
  );
  const counted = [...new Set(texts)].map((text) => [texts.filter((other) => other === text).length, text] as const);
  return counted.map(([count, text]) => (count > 1 ? `${count} × ${text}` : text)).join(", ") || "No melee attack";
}

/** Offers the way back if the player had set anything about the monster that goes. */
export function replaceFoe(foe: Foe, changes: Partial<State> = {}): void {
  const now = opponent.peek();
  const usual = usualMonster(now.rules, now.foe.name);
  const replace = (): void => update({ foe, others: [], distance: null, ...changes });
  if (usual && !isGroup(now) && dequal({ ...foeOf(usual), place: now.foe.place }, now.foe)) replace();
  else undoable(`Replaced ${groupInWords(now)} as the opponent.`, replace);
}

/** A view that takes one monster `alone` offers no places. */
export function FoeCard({ alone, children }: { alone?: boolean; children?: ComponentChildren }) {
  const now = opponent.value;
  const place = alone ? "" : placeOf(now);
  const { foe, rules } = now;
  const { monsters, bases, places } = monstersOf(rules);
  const choices = useMemo(() => choicesByName(monsters, bases), [monsters, bases]);
  const names = useMemo(
    () => [...choices.keys(), ...(alone ? [] : places.map((place) => PLACE + place))],
    [choices, places, alone],
  );
  const aliases = useMemo(
    () =>
      new Map([
        ...HYDRA_ALIASES,
        ...(alone ? [] : places).map((place) => [place.toLowerCase(), PLACE + place] as const),
      ]),
    [places, alone],
  );
  const about = aboutFoe(now).answer;
  const pick = (name: string): void => {
    if (name.startsWith(PLACE)) updateFoe({ place: name.slice(PLACE.length) });
    else replaceFoe(foeOf(choices.get(name) ?? { name }));
  };
  const customise = (): void => {
    const attacks = about?.attacks.map(({ damage }) => damage || 1).join(" ") || "20";
    replaceFoe({ ...FOE.fallback, attacks, hd: about?.hd || 1 });
  };
  const custom = foe.name === "";
  const takesGroup = !place && !is2015(rules);
  const aside = (
    <div class="actions">
      {takesGroup && <GroupActions leads={Boolean(about?.leads_band)} />}
      {custom || (
        <Button look="quiet" onClick={customise}>
          Custom
        </Button>
      )}
    </div>
  );
  return (
    <Card title="Opponent" aside={aside}>
      <Picker
        label="Monster"
        value={place ? PLACE + place : foe.name}
        options={names}
        aliases={aliases}
        onPick={pick}
        whenNone="A place must be one with monsters of its own. A monster that differs from game to game, such as a pandemonium lord, can be entered as Custom."
        placeholder="Custom; type to pick a real one"
      />
      {place && <p class="hint">Everything that lives there, weighted by how common it is.</p>}
      {alone && placeOf(now) && <p class="warning">This view takes the monster above, not all of {foe.place}.</p>}
      {about && !place && (
        <p class="facts">
          <span>{describeAttacks(about)}</span>
          <span>
            <abbr title="Hit dice: a monster's level, which sets its accuracy">HD</abbr> {about.hd}
          </span>
          <span>speed {decimal(about.speed)}</span>
          {Math.abs(about.rounds_per_turn - about.speed / 10) > 1e-9 && (
            <span>attacks {decimal(about.rounds_per_turn)}× a turn</span>
          )}
        </p>
      )}
      {!place && (custom ? <CustomFields /> : standsIn(now) || <SpawnFields />)}
      {takesGroup && isGroup(now) && <GroupEditor choices={choices} />}
      {children}
    </Card>
  );
}

function CustomFields() {
  const { attacks, hd, fighter } = opponent.value.foe;
  return (
    <>
      <label class="inline">
        <span>Attacks</span>
        <input
          value={attacks}
          placeholder="27 20 20"
          maxLength={200}
          onInput={({ currentTarget }) => updateFoe({ attacks: currentTarget.value })}
        />
      </label>
      <Slider label="HD" value={hd} limits={FOE.members.hd} range={[1, 30]} onChange={(hd) => updateFoe({ hd })} />
      <Check label="Fighter (more accurate)" value={fighter} onChange={(fighter) => updateFoe({ fighter })} />
    </>
  );
}

/** Asked of the monster as it usually spawns, so that a mistyped weapon does not hide the box that holds it. */
function choicesOf({ rules, foe }: Opponent): MonsterChoices | undefined {
  const usual = (name: string) => usualMonster(rules, name);
  const ask = (base?: string) =>
    askNow("monster", { rules, monster: { ...usual(foe.name), ...(base && { base, variant: usual(base)?.variant }) } });
  return (ask(is2015(rules) ? "" : foe.base).answer ?? ask().answer)?.choices;
}

function SpawnFields() {
  const { foe, rules } = opponent.value;
  const choices = choicesOf(opponent.value);
  const weapons = useMemo(() => [NO_WEAPON, ...(choices?.weapons ?? [])], [choices]);
  if (!choices) return null;
  const weaponPicker = (hand: "weapon" | "offhand", label: string) => (
    <Picker
      label={label}
      value={foe[hand] || NO_WEAPON}
      options={weapons}
      takesAnyText
      onPick={(weapon) => updateFoe({ [hand]: weapon === NO_WEAPON ? "" : weapon })}
    />
  );
  const { heads, variants } = choices;
  const variantOptions = [...(choices.needs_variant ? [] : [["", "usual"] as const]), ...asOptions(variants)];
  const today = !is2015(rules);
  return (
    <>
      {today && foe.base && (
        <Picker
          label="In life"
          value={foe.base}
          options={monstersOf(rules).bases}
          onPick={(base) => updateFoe({ base, heads: null, merged: null, variant: "" })}
        />
      )}
      {today && (weapons.length > 1 || foe.weapon) && weaponPicker("weapon", "Weapon")}
      {choices.two_weapons && weaponPicker("offhand", "Off hand")}
      {today && <RangedPicker choices={choices} />}
      {heads && (
        <Slider
          label="Heads"
          value={foe.heads ?? heads[1]}
          limits={FOE.members.heads}
          range={[1, Math.min(30, 2 * heads[2] - 2)]}
          onChange={(heads) => updateFoe({ heads })}
        />
      )}
      {choices.merges && (
        <Slider
          label="Merged"
          value={foe.merged ?? 1}
          limits={FOE.members.merged}
          onChange={(merged) => updateFoe({ merged })}
        />
      )}
      {variants.length > 0 && (
        <Select
          label="Colour or form"
          value={foe.variant}
          options={variantOptions}
          onChange={(variant) => updateFoe({ variant })}
        />
      )}
      {today && choices.buffs.length > 0 && (
        <Checks
          label="Once it has cast"
          value={foe.statuses}
          options={asOptions([...new Set(choices.buffs)])}
          onChange={(statuses) => updateFoe({ statuses })}
        />
      )}
      {today && (
        <Fold title={foe.statuses.length > 0 ? `Statuses: ${foe.statuses.join(", ")}` : "Statuses"}>
          <Checks
            label="The monster has"
            value={foe.statuses}
            options={asOptions(MONSTER_STATUSES)}
            onChange={(statuses) => updateFoe({ statuses })}
          />
        </Fold>
      )}
    </>
  );
}

function RangedPicker({ choices: { launchers, missiles } }: { choices: MonsterChoices }) {
  const options = useMemo(() => [NO_WEAPON, ...launchers, ...missiles], [launchers, missiles]);
  const { launcher, missile } = monsterOf(opponent.value);
  if (options.length === 1 && !launcher && !missile) return null;
  const isThrown = (item: string): boolean => item !== NO_WEAPON && (launchers.length === 0 || missiles.includes(item));
  return (
    <Picker
      label={launchers.length > 0 ? "Shoots" : "Throws"}
      value={launcher || missile || NO_WEAPON}
      options={options}
      takesAnyText
      onPick={(item) => updateFoe(isThrown(item) ? { launcher: "", missile: item } : { launcher: item, missile: "" })}
    />
  );
}
