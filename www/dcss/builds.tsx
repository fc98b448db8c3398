import { askNow } from "../engine/engine";
import { steps } from "../format";
import type { RuleSet } from "../pkg/hitdice";
import { nameOf, selectedOf } from "../state/builds";
import { Button, Check, type Options, Select } from "../ui/controls";
import { Fold } from "../ui/layout";
import { RosterCard } from "../ui/roster";
import { Slider } from "../ui/slider";
import { AURA_CAP, defenceOf, is2015 } from "./queries";
import { BUILD, type Build, state, update, updateBuild } from "./state";

const { members: LIMITS } = BUILD;

export const BLANK = { ...BUILD.fallback, ac: 10, ev: 10 };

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

export const RESISTS = [
  ["fire", "rFire"],
  ["cold", "rCold"],
  ["neg", "rNeg"],
  ["elec", "rElec"],
  ["poison", "rPois"],
  ["corr", "rCorr"],
] as const;

export const pips = (level: number): string => (level === 0 ? "none" : (level > 0 ? "+" : "−").repeat(Math.abs(level)));

export function describeBuild(build: Build, rules: RuleSet): string {
  const { ac, ev, sh } = defenceOf(build, rules);
  return `${nameOf(build)}: AC ${ac}, EV ${ev}${sh ? `, SH ${sh}` : ""}, ${build.hp} HP`;
}

export function BuildsCard() {
  const { rules } = state.value;
  const build = selectedOf(state.value);
  const set = (changes: Partial<Build>): void => updateBuild(build.slot, changes);
  const { ac = 0, ev = 0 } = defenceOf(build, rules);
  const limits = is2015(rules) ? { ...LIMITS.ac, min: 0, step: 1 } : LIMITS.ac;
  return (
    <RosterCard roster={state.value} onChange={update} blank={BLANK}>
      <Slider label="AC" value={ac} limits={limits} range={[0, 80]} onChange={(ac) => set({ ac })} />
      <Slider label="EV" value={ev} limits={limits} range={[0, 70]} onChange={(ev) => set({ ev })} />
      <GdrSlider build={build} />
      <AuraSlider build={build} capped={!is2015(rules)} />
      {is2015(rules) || (
        <>
          <Slider label="SH" value={build.sh} limits={LIMITS.sh} range={[0, 50]} onChange={(sh) => set({ sh })} />
          <Select label="Shield" value={build.blocks} options={SHIELDS} onChange={(blocks) => set({ blocks })} />
        </>
      )}
      <Slider label="HP" value={build.hp} limits={LIMITS.hp} range={[1, 400]} onChange={(hp) => set({ hp })} />
      {is2015(rules) || <Resistances build={build} />}
    </RosterCard>
  );
}

function GdrSlider({ build }: { build: Build }) {
  const { rules } = state.value;
  const defence = { ac: defenceOf(build, rules).ac };
  const fromAc = Math.round(
    100 * (askNow("incoming", { rules, defence, monster: { attacks: [1], hd: 1 } }).answer?.gdr ?? 0),
  );
  const set = (gdr: number | null): void => updateBuild(build.slot, { gdr });
  const overridden = (
    <span class="override">
      Overridden: this AC gives {fromAc}%.{" "}
      <Button look="link" onClick={() => set(null)}>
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
          "Gozag's gold aura, which distracts monsters."
        )
      }
      onChange={(aura) => updateBuild(build.slot, { aura })}
    />
  );
}

function Resistances({ build }: { build: Build }) {
  const set = (changes: Partial<Build>): void => updateBuild(build.slot, changes);
  const held = RESISTS.filter(([key]) => build[key] !== 0).map(([key, label]) => label + pips(build[key]));
  return (
    <Fold title={held.length > 0 ? `Resistances: ${held.join(" ")}` : "Resistances"}>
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
      <Select label="You are" value={build.holiness} options={HOLINESSES} onChange={(holiness) => set({ holiness })} />
      <Check label="See invisible" value={build.sinv} onChange={(sinv) => set({ sinv })} />
      <Check label="Swim or breathe water" value={build.drown} onChange={(drown) => set({ drown })} />
    </Fold>
  );
}
