import type { ComponentChildren } from "preact";
import { decimal, signed, steps } from "../format";
import { selectedOf } from "../state/builds";
import { undoable } from "../state/undo";
import { Button, Check, type Options, Select } from "../ui/controls";
import { Fold } from "../ui/layout";
import { RosterCard } from "../ui/roster";
import { Slider } from "../ui/slider";
import { pips, RESISTS } from "./labels";
import { hpOf, ownDefence, type Stat, sheetIn, withHp, withStats } from "./numbers";
import { AURA_CAP, defenceOf, gdrOf, hasOldAura, is2015 } from "./queries";
import { BUILD, type Build, rulesSetAside, state, update, updateBuild } from "./state";

const { members: LIMITS } = BUILD;

const BLANK = { ...BUILD.fallback, ac: 10, ev: 10 };

const SHIELDS: Options<number> = [
  [1, "none (1 block a turn)"],
  [2, "buckler (2 blocks)"],
  [3, "kite shield (3 blocks)"],
  [4, "tower shield (4 blocks)"],
];

const HOLINESSES: Options<Build["holiness"]> = [
  ["natural", "alive"],
  ["holy", "alive, with a good god"],
  ["demonic", "demonspawn"],
  ["undead", "undead"],
  ["nonliving", "nonliving"],
];

/** The builds, with the ways to bring one in, around the selected one's controls. */
export function Roster({ children }: { children?: ComponentChildren }) {
  return (
    <RosterCard roster={state.value} onChange={update} blank={BLANK}>
      {children}
      {rulesSetAside.value && (
        <p class="hint override">This view uses today's rules, not those of 2015 that Defence is set to.</p>
      )}
    </RosterCard>
  );
}

export function BuildsCard() {
  const { rules } = state.value;
  const build = selectedOf(state.value);
  const today = !is2015(rules);
  return (
    <Roster>
      <StatSlider build={build} stat="ac" most={80} />
      <StatSlider build={build} stat="ev" most={70} />
      <GdrSlider build={build} />
      <AuraSlider build={build} capped={!hasOldAura(state.value)} />
      {today && <StatSlider build={build} stat="sh" most={50} />}
      {today && !build.char && (
        <Select
          label="Shield"
          value={build.blocks}
          options={SHIELDS}
          onChange={(blocks) => updateBuild(build.slot, { blocks })}
        />
      )}
      <HpSlider build={build} />
      {today && !build.char && <Resistances build={build} />}
      {build.char && (
        <p class="hint">
          Its shield and resistances come from the character, and dragging AC, EV or SH adjusts it.{" "}
          {sheetIn(build)?.notes.join(" ")}
        </p>
      )}
    </Roster>
  );
}

function StatSlider({ build, stat, most }: { build: Build; stat: Stat; most: number }) {
  const { rules } = state.value;
  const value = defenceOf(build, rules)[stat] ?? 0;
  const set = (value: number): void => updateBuild(build.slot, withStats(build, { [stat]: value }));
  const adjusted = build.char?.character.adjust?.[stat] ?? 0;
  const hint = adjusted !== 0 && (
    <span class="override">
      The character's own, adjusted by {signed(decimal(adjusted))}.{" "}
      <Button
        look="link"
        onClick={() =>
          undoable(`Removed the adjustment to ${stat.toUpperCase()}.`, () => set(ownDefence(build)[stat] - adjusted))
        }
      >
        Remove
      </Button>
    </span>
  );
  const limits = is2015(rules) ? { ...LIMITS[stat], min: 0, step: 1 } : LIMITS[stat];
  return (
    <Slider label={stat.toUpperCase()} value={value} limits={limits} range={[0, most]} hint={hint} onChange={set} />
  );
}

export function HpSlider({ build }: { build: Build }) {
  const most = sheetIn(build)?.hp;
  const hint = most && `Now, of a maximum of ${most}.`;
  return (
    <Slider
      label="HP"
      value={hpOf(build)}
      limits={{ ...LIMITS.hp, max: Math.min(LIMITS.hp.max, most ?? Infinity) }}
      range={[1, most ?? 400]}
      hint={hint}
      onChange={(hp) => updateBuild(build.slot, withHp(build, hp))}
    />
  );
}

function GdrSlider({ build }: { build: Build }) {
  const { rules } = state.value;
  const fromAc = gdrOf({ ...build, gdr: null }, rules);
  const set = (gdr: number | null): void => updateBuild(build.slot, { gdr });
  const overridden = (
    <span class="override">
      Overridden: this AC gives {fromAc}%.{" "}
      <Button look="link" onClick={() => undoable("GDR follows AC again.", () => set(null))}>
        Follow AC again
      </Button>
    </span>
  );
  const hint = is2015(rules)
    ? "Guaranteed damage reduction, from body armour."
    : build.gdr === null
      ? "Guaranteed damage reduction. It follows AC."
      : overridden;
  return <Slider label="GDR" unit="%" value={build.gdr ?? fromAc} limits={LIMITS.gdr} hint={hint} onChange={set} />;
}

/** Today's aura is `capped` at 10; that of 0.27 is not. */
export function AuraSlider({ build, capped }: { build: Build; capped: boolean }) {
  const cut = capped && build.aura > AURA_CAP;
  return (
    <Slider
      label="Aura strength"
      value={cut ? AURA_CAP : build.aura}
      limits={{ ...LIMITS.aura, max: capped ? AURA_CAP : LIMITS.aura.max }}
      range={[0, capped ? AURA_CAP : 100]}
      hint={
        cut ? (
          <span class="override">
            Set to {build.aura}, but today's aura stops at {AURA_CAP}.
          </span>
        ) : (
          `Gozag's gold aura, which distracts monsters.${capped ? "" : " That of 0.27 has no cap."}`
        )
      }
      onChange={(aura) => updateBuild(build.slot, { aura })}
    />
  );
}

function Resistances({ build }: { build: Build }) {
  const set = (changes: Partial<Build>): void => updateBuild(build.slot, changes);
  const held = RESISTS.filter(([key]) => build[key] !== 0).map(([key, label]) => label + pips(build[key]));
  if (build.will > 0) held.push(`Will ${build.will}`);
  if (build.repel) held.push("RMsl");
  return (
    <Fold title={held.length > 0 ? `Resistances: ${held.join(" ")}` : "Resistances and willpower"}>
      <div class="fields">
        {RESISTS.map(([key, label]) => {
          const options = steps(LIMITS[key].min, LIMITS[key].max).map((level) => [level, pips(level)] as const);
          return (
            <Select
              key={key}
              label={label}
              value={build[key]}
              options={options}
              onChange={(level) => set({ [key]: level })}
            />
          );
        })}
      </div>
      <Slider
        label="Willpower"
        value={build.will}
        limits={LIMITS.will}
        hint="Each + on the game's screen is 40."
        onChange={(will) => set({ will })}
      />
      <Check label="Repel missiles" value={build.repel} onChange={(repel) => set({ repel })} />
      <Select label="You are" value={build.holiness} options={HOLINESSES} onChange={(holiness) => set({ holiness })} />
      <Check label="See invisible" value={build.sinv} onChange={(sinv) => set({ sinv })} />
      <Check label="Swim or breathe water" value={build.drown} onChange={(drown) => set({ drown })} />
    </Fold>
  );
}
