// What a plain duel and a whole fight share: the controls, and the frame of the sentence.
import type { ComponentChildren } from "preact";
import type { MonsterAnswer } from "../../pkg/hitdice";
import { selectedOf } from "../../state/builds";
import { asOptions, Checks, Select } from "../../ui/controls";
import { Card, Lead, Named } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { overridesOf } from "../advice/goal";
import { AuraSlider, HpSlider, Roster } from "../builds";
import { notesOf } from "../by-build";
import { isCharacter } from "../character/editing";
import { Invitation } from "../character/ready";
import { flawsWarning } from "../flaws";
import { aboutFoe, FoeCard } from "../foe";
import { passingWarning } from "../passing";
import { armedFoeInWords, describeBuild } from "../settings";
import { AIDS, FOE, STATE, type State, state, update, updateFoe, updateWays } from "../state";
import { barredAids, startingDistance, WEAPON } from "./fights";
import type { Ranking } from "./ways";

export const NeedsCharacter = () => <Invitation why="A duel needs a whole character." />;

export const settingsOf = (now: State): string[] =>
  [
    `Against ${armedFoeInWords(now)}`,
    startingDistance(now) > 1 && `from ${startingDistance(now)} squares`,
    overridesOf(now) && `its ${overridesOf(now)}`,
    now.aids.length > 0 && `with ${now.aids.join(" and ")}`,
    ...now.builds.filter(isCharacter).map((build) => describeBuild(now, build)),
  ].filter((setting): setting is string => Boolean(setting));

export function DuelLead({
  pending,
  warnings,
  children,
}: {
  pending?: number;
  warnings: string[];
  children: ComponentChildren;
}) {
  const now = state.value;
  const selected = selectedOf(now);
  const withheld = now.builds.filter(isCharacter).map((build) => ({
    build,
    notes: now.aids.flatMap((aid) =>
      barredAids(build).has(aid) ? [`Without ${aid}. ${barredAids(build).get(aid)}`] : [],
    ),
  }));
  return (
    <Lead
      pending={pending}
      error={aboutFoe(now).error}
      warning={[flawsWarning(now.builds), passingWarning(now.builds), ...notesOf(withheld), ...warnings]}
    >
      {!selected.char && (
        <>
          <Named build={selected} /> is bare numbers, with no weapon or skills to fight with.
        </>
      )}
      {children}
    </Lead>
  );
}

export function DuelControls({ ways }: { ways: Ranking }) {
  const now = state.value;
  const [about, selected, characters] = [aboutFoe(now).answer, selectedOf(now), now.builds.filter(isCharacter)];
  const offered = AIDS.filter(
    (aid) =>
      now.aids.includes(aid) || characters.length === 0 || characters.some((build) => !barredAids(build).has(aid)),
  );
  const damaging = ways.rows.filter(
    ({ name, loadout, per_turn }) => loadout === null && per_turn !== null && name !== ways.tried,
  );
  const spells = [...new Set([...damaging.map(({ name }) => name), now.ways.with])].filter(
    (name) => name && name !== WEAPON,
  );
  return (
    <>
      <FoeCard alone>
        <Slider
          label="Distance"
          value={startingDistance(now)}
          limits={STATE.members.distance}
          hint="In squares, at the start; 1 is beside you."
          onChange={(distance) => update({ distance })}
        />
        {about && <Toughness about={about} />}
      </FoeCard>
      <Roster>
        <HpSlider build={selected} />
        {selected.char?.character.god === "Gozag" || selected.aura > 0 ? <AuraSlider build={selected} capped /> : null}
      </Roster>
      <Card title="The fight">
        {(spells.length > 0 || now.ways.with !== "") && (
          <Select
            label="Fight with"
            value={now.ways.with}
            options={[["", "whatever does best"], [WEAPON, "the weapon in hand"], ...asOptions(spells)]}
            onChange={(way) => updateWays({ with: way })}
          />
        )}
        <Checks label="With" value={now.aids} options={asOptions(offered)} onChange={(aids) => update({ aids })} />
        <p class="hint">
          An aid that no character here can have is not offered. The statuses that a character already has count too.
        </p>
        <Slider
          label="Risk to accept"
          unit="%"
          value={now.risk}
          limits={STATE.members.risk}
          range={[0.1, 20]}
          onChange={(risk) => update({ risk })}
        />
      </Card>
    </>
  );
}

function Toughness({ about }: { about: MonsterAnswer }) {
  const { foe } = state.value;
  const { members } = FOE;
  return (
    <>
      <Slider
        label="Its AC"
        value={foe.ac ?? about.ac}
        limits={members.ac}
        range={[0, 40]}
        onChange={(ac) => updateFoe({ ac })}
      />
      <Slider
        label="Its EV"
        value={foe.ev ?? about.ev}
        limits={members.ev}
        range={[0, 40]}
        onChange={(ev) => updateFoe({ ev })}
      />
      <Slider
        label="Its HP"
        value={foe.hp ?? Math.round(about.mean_hp)}
        limits={members.hp}
        range={[1, Math.ceil(1.5 * about.mean_hp)]}
        hint={
          foe.hp === null
            ? "Rolled around this, until you set it. AC and EV start from its usual armour; a shield is not counted."
            : "Exactly this. Pick the monster again to have it rolled."
        }
        onChange={(hp) => updateFoe({ hp })}
      />
    </>
  );
}
